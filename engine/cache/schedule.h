#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "machine/statement.h"

namespace zkm {

// Level k is the first 2^k slots. Partitioning it fills level k - 1 with the words needed soonest.
using Level = unsigned;
// A cache's clock. Main memory ticks once a cycle; the registers tick three times.
using Tick = std::uint64_t;

// When each level is partitioned (section VII-A, equation 1). It is public, and all that the
// verifier knows about the cache.
class Schedule {
 public:
  // For a cache of at least `words` slots.
  Schedule(Word words, Delay delay);

  [[nodiscard]] Level top_level() const { return top_level_; }
  [[nodiscard]] std::size_t slot_count() const { return std::size_t{1} << top_level_; }

  // max(1, C·k)·2^(k-1), rounded up to a power of two.
  [[nodiscard]] Tick period(Level level) const;

  // The largest level that is due, or 0. All below it are due too, and go after it.
  [[nodiscard]] Level due(Tick tick) const { return due_by_zeros_[std::countr_zero(tick)]; }

  // How many switches the partitions of the first `ticks` ticks have.
  [[nodiscard]] std::uint64_t swaps_in(Tick ticks) const;

 private:
  Level top_level_;
  Delay delay_;
  std::array<std::uint8_t, 65> due_by_zeros_{};
};

}  // namespace zkm
