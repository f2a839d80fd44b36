#include "cache/bubble_cache.h"

#include <algorithm>
#include <bit>

#include "cache/partition.h"

namespace zkm {
namespace {

using Slot = BubbleCache::Slot;

// The small levels are due all the time, so they are compiled for their size.
constexpr Level kLargestSmallLevel = 5;

// Without a branch, which would be a coin toss for the predictor.
[[gnu::always_inline]] inline void route(Level level, Slot* slots, std::uint8_t* chosen,
                                         std::uint8_t* room, BitQueue& swaps) {
  route_partition(level, chosen, room, [&](std::size_t low, std::size_t high, bool swapped) {
    const auto x = std::bit_cast<std::uint64_t>(slots[low]);
    const auto y = std::bit_cast<std::uint64_t>(slots[high]);
    const std::uint64_t change = (x ^ y) & -std::uint64_t{swapped};
    slots[low] = std::bit_cast<Slot>(x ^ change);
    slots[high] = std::bit_cast<Slot>(y ^ change);
    swaps.push(swapped);
  });
}

// Partitions `kLevel` and each level below it, as far as they are due.
template <Level kLevel>
[[gnu::always_inline]] inline void partition_small(Level due, Slot* slots, BitQueue& swaps) {
  constexpr unsigned kSize = 1U << kLevel;
  if (due >= kLevel) {
    // Needs differ, but for the words that are never needed: of those, the foremost count as
    // sooner.
    std::array<Need, kSize> keys;
    for (unsigned i = 0; i < kSize; ++i)
      keys[i] = std::min(slots[i].need, kNeverNeeded - kSize + i);
    std::array<std::uint8_t, kSize> chosen;
    for (unsigned i = 0; i < kSize; ++i) {
      unsigned sooner = 0;
      for (unsigned j = 0; j < kSize; ++j) sooner += keys[j] < keys[i];
      chosen[i] = sooner < kSize / 2;
    }
    std::array<std::uint8_t, kSize / 2> room;
    route(kLevel, slots, chosen.data(), room.data(), swaps);
  }
  if constexpr (kLevel > 1) partition_small<kLevel - 1>(due, slots, swaps);
}

}  // namespace

BubbleCache::BubbleCache(std::span<const Need> needs, Delay delay)
    : schedule_(static_cast<Word>(needs.size()), delay), slots_(schedule_.slot_count()) {
  for (Word i = 0; i < slots_.size(); ++i)
    slots_[i] = {i, i < needs.size() ? needs[i] : kNeverNeeded};
}

Slot& BubbleCache::tick(BitQueue& swaps) {
  const Level due = schedule_.due(ticks_++);
  for (Level level = due; level > kLargestSmallLevel; --level) partition_large(level, swaps);
  partition_small<kLargestSmallLevel>(due, slots_.data(), swaps);
  return slots_.front();
}

void BubbleCache::partition_large(Level level, BitQueue& swaps) {
  const auto slots = std::span(slots_).first(std::size_t{1} << level);
  const std::size_t half = slots.size() / 2;

  std::vector<Need> needs;
  needs.reserve(slots.size());
  for (const Slot& slot : slots) {
    if (slot.need != kNeverNeeded) needs.push_back(slot.need);
  }
  Need cutoff = kNeverNeeded;
  if (needs.size() > half) {
    std::ranges::nth_element(needs, needs.begin() + static_cast<std::ptrdiff_t>(half));
    cutoff = needs[half];
  }

  // Spare places go to the words furthest forward, which then need not move.
  std::size_t spare = half - std::min(half, needs.size());
  std::vector<std::uint8_t> chosen(slots.size() + (half / 2));
  for (std::size_t i = 0; i < slots.size(); ++i) {
    const bool fills = slots[i].need == cutoff && spare > 0;
    spare -= fills;
    chosen[i] = slots[i].need < cutoff || fills;
  }
  route(level, slots.data(), chosen.data(), &chosen[slots.size()], swaps);
}

void BubbleCache::restart(Delay delay) {
  schedule_ = Schedule(static_cast<Word>(slots_.size()), delay);
  ticks_ = 0;
}

}  // namespace zkm
