#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "cache/bubble_cache.h"
#include "machine/machine.h"

namespace zkm {

inline constexpr unsigned kRegisterAccesses = 3;

// The registers that a cycle accesses for `instruction`, in order: b, c, and a, which it may write.
// A field that the instruction does not use repeats a neighbour, which can cause no miss.
std::array<Register, kRegisterAccesses> register_accesses(const Instruction& instruction);

// What a run of core code asks of main memory and the registers, with each word's next use.
struct Demand {
  // Keeps every Need within 32 bits.
  static constexpr Time kMaxInstructions = 1U << 26;

  static constexpr WordIndex kNoAccess = 0xffffffff;
  static constexpr WordIndex kFaults = 0xfffffffe;

  // One instruction of the run. Memory's needs count these; the registers' count accesses.
  struct Step {
    CodeIndex site;
    WordIndex word = kNoAccess;
    Need word_needed_again = kNeverNeeded;
    std::array<Need, kRegisterAccesses> register_needed_again{};
  };

  std::vector<Step> steps;
  std::vector<Need> first_needs;  // By WordIndex.
  std::array<Need, kRegisterCount> first_register_needs{};
};

// Runs `machine`, which is at the start of core code, on recorded inputs for at most `most`
// instructions, and leaves it where it stopped. An access that ends the run by MEMFAULT is a step.
Demand trace_demand(Machine& machine, std::span<const Word> inputs,
                    Time most = Demand::kMaxInstructions);

}  // namespace zkm
