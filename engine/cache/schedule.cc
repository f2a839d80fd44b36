#include "cache/schedule.h"

#include <algorithm>

#include "cache/partition.h"

namespace zkm {

Schedule::Schedule(Word words, Delay delay)
    : top_level_(std::bit_width(std::max<Word>(words, 2) - 1)), delay_(delay) {
  for (Level level = 1; level <= top_level_; ++level) {
    std::fill(due_by_zeros_.begin() + std::countr_zero(period(level)), due_by_zeros_.end(), level);
  }
}

Tick Schedule::period(Level level) const {
  const Tick stretch =
      ((Tick{delay_.numerator} * level) + delay_.denominator - 1) / delay_.denominator;
  return std::bit_ceil(std::max<Tick>(stretch, 1)) << (level - 1);
}

std::uint64_t Schedule::swaps_in(Tick ticks) const {
  std::uint64_t swaps = 0;
  for (Level level = 1; level <= top_level_; ++level) {
    swaps += (ticks + period(level) - 1) / period(level) * partition_swaps(level);
  }
  return swaps;
}

}  // namespace zkm
