#pragma once

#include <filesystem>
#include <variant>

#include "machine/word.h"

namespace zkm {

// Input that is in a file or given in place. In zkm.json: {"file": …}, {"text": …} or {"hex": …}.
using Content = std::variant<std::filesystem::path, Bytes>;

// Throws InputError, naming the file and the cause, also past kMaxInputBytes. Pipes work too.
Bytes read_file(const std::filesystem::path& path);
Bytes read_content(const Content& content);

// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

// Whether `path` is in `folder`, which must be canonical, once every link has been followed.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

}  // namespace zkm
