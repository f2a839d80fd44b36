#pragma once

#include <vector>

#include "cache/partition.h"
#include "proof/bubble/algebra.h"

namespace zkm::bubble {

// BubbleCache on shares (section VII-A). Each word travels with its address, so whatever the prover
// does with the switches, an access can check what has arrived in slot 0.
class SharedCache {
 public:
  enum Column : std::uint8_t { kAddress, kValue };
  using Slot = Row<2>;

  // The address of the slots that only fill the cache up. No sum of the processor's can reach it.
  static constexpr std::uint64_t kNoAddress = std::uint64_t{1} << 36;

  // `word(i)` gives the address and the value that start in slot i.
  SharedCache(const auto& zk, Word words, Delay delay, auto&& word)
      : schedule_(words, delay),
        slots_(schedule_.slot_count(), {constant(zk, kNoAddress), Share()}) {
    for (Word i = 0; i < words; ++i) {
      const auto [address, value] = word(i);
      slots_[i] = {constant(zk, address), constant(zk, value)};
    }
  }

  // Does the partitions that are due, and returns slot 0.
  Slot& tick(auto& zk) {
    for (Level level = schedule_.due(ticks_++); level > 0; --level) {
      for_each_switch(level, [&](std::size_t low, std::size_t high) {
        swap_rows(
            zk, [](auto& advisor) { return advisor.next_cache_switch(); }, slots_[low],
            slots_[high]);
      });
    }
    return slots_.front();
  }

  void restart(Delay delay) {
    schedule_ = Schedule(static_cast<Word>(slots_.size()), delay);
    ticks_ = 0;
  }

  [[nodiscard]] std::span<const Slot> slots() const { return slots_; }

 private:
  Schedule schedule_;
  Tick ticks_ = 0;
  std::vector<Slot> slots_;
};

}  // namespace zkm::bubble
