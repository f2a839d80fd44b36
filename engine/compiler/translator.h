#pragma once

#include <filesystem>
#include <span>

#include "machine/program.h"

namespace zkm {

// A static RV32IMA executable as a program, with the system-call layer after its code. Addresses
// stay the ELF's own. Sources within `folder` count as the user's. Throws InputError.
Program translate_elf(std::span<const std::uint8_t> bytes, const std::filesystem::path& folder);

}  // namespace zkm
