#pragma once

#include <cstddef>
#include <cstdint>

#include "cache/schedule.h"

// The switching network that brings any chosen half of 2^k slots to the front.
//
// Its first layer pairs slots 2i and 2i + 1, and shares the chosen words evenly between the even
// and the odd slots; each of those two sets is then partitioned in the same way. As the order
// within a half does not matter, this is half a Waksman network. One switch of each sharing layer
// can stay fixed, because the others can be set to suit it.
namespace zkm {

constexpr std::uint64_t partition_swaps(Level level) {
  return (std::uint64_t{level - 1} << (level - 1)) + 1;
}

// Calls `visit(low, high)` for each switch, in the order in which they act.
template <class Visit>
[[gnu::always_inline]] inline void for_each_switch(Level level, Visit&& visit) {
  const std::size_t size = std::size_t{1} << level;
  for (std::size_t span = 1; span < size; span *= 2) {
    for (std::size_t block = 2 * span == size ? 0 : 2 * span; block < size; block += 2 * span) {
      for (std::size_t low = block; low < block + span; ++low) visit(low, low + span);
    }
  }
}

// Sets the switches so that the slots marked 1 in `chosen`, exactly half, end up in front, and
// calls `act(low, high, swapped)` for each. `high_is_owed` is room for a quarter as many marks.
template <class Act>
[[gnu::always_inline]] inline void route_partition(Level level, std::uint8_t* chosen,
                                                   std::uint8_t* high_is_owed, Act&& act) {
  const std::size_t half = std::size_t{1} << (level - 1);
  for_each_switch(level, [&](std::size_t low, std::size_t high) {
    const std::size_t span = high - low;
    const unsigned mixed = chosen[low] ^ chosen[high];
    unsigned goes_high = 0;
    if (span != half) {
      // Mixed pairs send their chosen word to either side in turn, after the fixed first pair.
      const std::size_t first = low & (span - 1);
      goes_high = low < 3 * span ? chosen[first] & ~chosen[first + span] : high_is_owed[first];
      high_is_owed[first] = goes_high ^ mixed;
    }
    const unsigned swapped = mixed & (chosen[high] ^ goes_high);
    chosen[low] ^= swapped;
    chosen[high] ^= swapped;
    act(low, high, swapped != 0);
  });
}

}  // namespace zkm
