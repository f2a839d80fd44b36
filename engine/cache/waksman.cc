#include "cache/waksman.h"

#include <bit>

namespace zkm {

// The looping algorithm, for all sub-networks of one depth at a time. The two words of a switch
// must take different halves of what lies within, so following those pairs from the last layer to
// the first and back settles one switch after another, until the loop closes.
void route_waksman(std::vector<std::uint32_t> sources, BitQueue& swaps) {
  const auto size = static_cast<std::uint32_t>(sources.size());
  std::vector<std::uint32_t> destinations(size);
  std::vector<std::uint32_t> inner_sources(size);
  // By a switch's low slot, with a bit for each span.
  std::vector<std::uint32_t> first_layer(size);
  std::vector<std::uint32_t> last_layer(size);
  std::vector<std::uint32_t> settled(size);

  for (std::uint32_t span = 1; span < size; span *= 2) {
    for (std::uint32_t i = 0; i < size; ++i) destinations[sources[i]] = i;
    for (std::uint32_t start = 0; start < size; ++start) {
      // `to` is fed through the low half, so its source's neighbour goes through the high half.
      for (std::uint32_t to = start; (settled[to & ~span] & span) == 0;) {
        const std::uint32_t from = sources[to];
        const std::uint32_t neighbours_end = destinations[from ^ span];
        settled[to & ~span] |= span;
        last_layer[to & ~span] |= to & span;
        first_layer[from & ~span] |= from & span;
        inner_sources[to & ~span] = from & ~span;
        inner_sources[neighbours_end | span] = from | span;
        to = neighbours_end ^ span;
      }
    }
    sources.swap(inner_sources);
  }

  const std::uint64_t first_layer_switches = std::uint64_t{size / 2} * std::countr_zero(size);
  std::uint64_t count = 0;
  for_each_waksman_switch(size, [&](std::size_t low, std::size_t high) {
    const auto& layer = count++ < first_layer_switches ? first_layer : last_layer;
    swaps.push((layer[low] & (high - low)) != 0);
  });
}

}  // namespace zkm
