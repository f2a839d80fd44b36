#pragma once

#include <span>
#include <vector>

#include "cache/planner.h"
#include "proof/bubble/instance.h"
#include "proof/protocol.h"

namespace zkm::bubble {

inline constexpr Cycle kMaxCycles = Demand::kMaxInstructions;

// A run, laid out on the processor's cycles.
struct Plan {
  struct Step {
    CodeIndex site;  // Past the code's end for the fault's HALT.
    Planner::Action action;
  };

  std::vector<Step> steps;   // One for each cycle, and the final fetch.
  BitQueue swaps;            // Of both caches, and of reading out the reveal block.
  std::vector<Word> inputs;  // What each INPUT takes, hints included.
  Bytes revealed;
  Ending ending;
  RunFigures figures;

  [[nodiscard]] Cycle cycles() const { return steps.size() - 1; }
};

// Plans the run on a recording's `inputs`, whatever its ending, for the statement's cycle bound or
// else the least that will do. Throws CycleBoundExceeded.
Plan plan_run(const Instance& instance, std::span<const Word> inputs,
              const ProgressListener& progress);

}  // namespace zkm::bubble
