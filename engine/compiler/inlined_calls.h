#pragma once

#include <functional>
#include <string>
#include <vector>

#include "compiler/elf.h"

namespace zkm {

// Gives a source file, named as the compiler saw it, its place in DebugInfo::files.
using FileNumbering = std::function<std::uint32_t(const std::string& path)>;

// From the ELF's DWARF, each before those within it. What is missing or damaged is left out.
std::vector<InlinedCall> read_inlined_calls(const Elf& elf, const FileNumbering& number_file);

}  // namespace zkm
