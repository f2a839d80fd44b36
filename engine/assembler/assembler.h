#pragma once

#include <functional>
#include <optional>
#include <string>

#include "machine/program.h"

namespace zkm {

// The text of a source file, by its path within the project; nothing if there is no such file.
using SourceReader = std::function<std::optional<std::string>(const std::string& path)>;

// Assembles the zkasm file at `path`. It includes others by paths relative to its own.
BuildResult assemble(const std::string& path, const SourceReader& read);

}  // namespace zkm
