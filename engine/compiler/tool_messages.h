#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "machine/diagnostic.h"

namespace zkm {

// The column, in characters, at which the rest of a line starts.
unsigned column_after(std::string_view start_of_line);

// Clang's messages, printed without carets. It counts columns in bytes; `text_of` gives a file's
// text, from which they become characters.
std::vector<Diagnostic> parse_clang_messages(
    std::string_view output, const std::function<std::string(const std::string& file)>& text_of);

// LLD's errors, each at the first source line that it names.
std::vector<Diagnostic> parse_linker_messages(std::string_view output);

}  // namespace zkm
