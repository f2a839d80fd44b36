#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "machine/diagnostic.h"

namespace zkm {

// Clang's assembler reads files past the virtual file system. So Clang first writes assembly, with
// the text of each `asm` in it unread, and only what this returns is assembled: the same program,
// which holds no directive that reads a file and none that could piece one together.
std::expected<std::string, Diagnostic> confine_assembly(std::string_view assembly);

// Moves a message from a line of the assembly to the line of C that it came from, or to no file.
Diagnostic place_in_source(Diagnostic diagnostic, std::string_view assembly);

}  // namespace zkm
