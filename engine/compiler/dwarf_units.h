#pragma once

#include <libdwarf.h>

#include <functional>

#include "compiler/elf.h"

namespace zkm {

// Calls `read` with each compilation unit of the ELF's DWARF, if it has any. Whatever libdwarf
// allocates meanwhile, errors included, is freed on return.
void for_each_unit(const Elf& elf, const std::function<void(Dwarf_Debug, Dwarf_Die)>& read);

}  // namespace zkm
