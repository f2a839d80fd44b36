#pragma once

#include <string>
#include <vector>

#include "compiler/elf.h"

namespace zkm {

// Which source line each code address came from.
struct LineTable {
  struct Row {
    Address address = 0;  // It holds from here up to the next row.
    SourceLine source;
  };

  [[nodiscard]] SourceLine at(Address address) const;

  std::vector<std::string> files;  // As the compiler saw them.
  std::vector<Row> rows;           // By ascending address.
};

// From the ELF's DWARF. A program runs without it, so what is missing or damaged is left out.
LineTable read_line_table(const Elf& elf);

}  // namespace zkm
