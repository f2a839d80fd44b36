#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "cache/bit_queue.h"

// Waksman's permutation network (1968) on a power of two of slots, laid out in place: layers of
// switches between slots 1, 2, 4, … apart, and back down again. Each sub-network keeps the first
// switch of its last layer fixed.
namespace zkm {

// Calls `visit(low, high)` for each switch, in the order in which they act.
template <class Visit>
void for_each_waksman_switch(std::size_t size, Visit&& visit) {
  const auto layer = [&](std::size_t span, std::size_t first_block) {
    for (std::size_t block = first_block; block < size; block += 2 * span) {
      for (std::size_t low = block; low < block + span; ++low) visit(low, low + span);
    }
  };
  for (std::size_t span = 1; span < size; span *= 2) layer(span, 0);
  for (std::size_t span = size / 4; span > 0; span /= 2) layer(span, 2 * span);
}

// Appends the settings under which slot i receives what slot `sources[i]` held.
void route_waksman(std::vector<std::uint32_t> sources, BitQueue& swaps);

}  // namespace zkm
