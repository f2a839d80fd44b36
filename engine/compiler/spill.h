#pragma once

#include <span>
#include <vector>

#include "machine/instruction.h"

// Lowerings own r25 to r27. Our compiler leaves those alone, but setjmp and other compilers do not.
// Such a program keeps them in memory, with the translator's temporaries, and also gp and tp, which
// are hardly used: that frees r3 and r4 to carry the values.
namespace zkm::riscv {

inline constexpr Word kSpillWords = 9;

bool needs_spilling(std::span<const Instruction> group);

// `group`, which is at `address`, for a program with kSpillWords of memory at `cells`.
std::vector<Instruction> spill(std::span<const Instruction> group, Address address, Address cells);

}  // namespace zkm::riscv
