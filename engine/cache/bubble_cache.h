#pragma once

#include <span>
#include <vector>

#include "cache/bit_queue.h"
#include "cache/schedule.h"

namespace zkm {

// When a word is next needed, on any scale on which smaller is sooner. No two words are needed
// at the same moment.
using Need = std::uint32_t;
inline constexpr Need kNeverNeeded = 0xffffffff;

// One BubbleCache as the prover sees it: which word is in which slot. She knows the future, so each
// partition keeps the words that are needed soonest, as in Belady's rule.
class BubbleCache {
 public:
  struct Slot {
    Word word;  // A WordIndex or a register. Larger numbers fill the cache up to a power of two.
    Need need;
  };

  // Word i starts in slot i, and is first needed at `needs[i]`.
  BubbleCache(std::span<const Need> needs, Delay delay);

  [[nodiscard]] const Schedule& schedule() const { return schedule_; }
  [[nodiscard]] Tick ticks() const { return ticks_; }
  [[nodiscard]] std::span<const Slot> slots() const { return slots_; }
  [[nodiscard]] std::span<Slot> slots() { return slots_; }

  // Does the partitions that are due, appends their switches' settings to `swaps`, and returns the
  // only slot that can be accessed.
  Slot& tick(BitQueue& swaps);

  // Keeps the words where they are, and starts the schedule afresh.
  void restart(Delay delay);

 private:
  void partition_large(Level level, BitQueue& swaps);

  Schedule schedule_;
  Tick ticks_ = 0;
  std::vector<Slot> slots_;
};

}  // namespace zkm
