#pragma once

#include <string>
#include <vector>

#include "machine/program.h"

namespace zkm {

struct Listing {
  std::string text;
  std::vector<std::uint32_t> lines;  // For each instruction, its line in `text`, from 1.
};

// zkasm that assembles back to the same image, with the program's symbols as labels.
Listing disassemble(const Program& program);

std::string to_string(const Instruction& instruction);

}  // namespace zkm
