#pragma once

#include "cli/loading.h"
#include "debugger/marks.h"

// What there is to say of a recording that has ended.
namespace zkm::cli {

void say_ending(const Loaded& loaded, Recording& recording);
// Where the statement's cycle bound ran out. `needed` is the least that would do, if any would.
void say_overrun(const Loaded& loaded, Recording& recording, std::optional<Cycle> needed);
void say_marks(const std::vector<MarkTotal>& marks);

// Returns what `plan` does. If that throws CycleBoundExceeded, first says where the bound ran out.
auto within_bound(const Loaded& loaded, Recording& recording, const auto& plan) try {
  return plan();
} catch (const CycleBoundExceeded& error) {
  if (loaded.statement.cycles) say_overrun(loaded, recording, error.needed);
  throw;
}

}  // namespace zkm::cli
