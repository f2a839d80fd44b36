#pragma once

#include <string>
#include <vector>

#include "machine/recording.h"

namespace zkm {

// All the stretches of a run that start at a mark of one name, each up to the next mark or the end.
struct MarkTotal {
  std::string name;
  std::uint64_t count = 0;
  Time instructions = 0;
  std::uint64_t core_instructions = 0;  // After lowering.
};

// In the order of first appearance, after an unnamed one for the stretch before any mark.
// Empty for a run without marks.
std::vector<MarkTotal> total_marks(const Recording& recording);

}  // namespace zkm
