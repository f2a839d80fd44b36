#pragma once

#include <bit>
#include <vector>

#include "cache/waksman.h"
#include "proof/bubble/algebra.h"
#include "proof/bubble/instruction_format.h"

namespace zkm::bubble {

using RomRow = Row<kRomColumns>;

// The oblivious ROM of Heath and Kolesnikov (CCS 2020), at 2 log n OTs a fetch. For a batch of n
// fetches the prover spreads the n entries out, overwrites those that she does not need with copies
// of the ones before them, and permutes the copies into the order of the run. Whatever she chooses,
// each row is a true entry; the processor checks that it is the right one.
class Rom {
 public:
  Rom(const auto& zk, const std::vector<RomEntry>& entries) : entries_(entries.size()) {
    for (std::size_t i = 0; i < entries.size(); ++i) {
      for (unsigned column = 0; column < kRomColumns; ++column) {
        entries_[i][column] = constant(zk, entries[i][column]);
      }
    }
  }

  [[nodiscard]] std::size_t batch_size() const { return entries_.size(); }

  // At most `batch_size()` rows, which last until the next call.
  std::span<const RomRow> fetch(auto& zk, std::size_t count) {
    const auto choice = [](auto& advisor) { return advisor.next_rom_switch(); };
    const auto permute = [&] {
      for_each_waksman_switch(rows_.size(), [&](std::size_t low, std::size_t high) {
        swap_rows(zk, choice, rows_[low], rows_[high]);
      });
    };

    zk.advise([&](auto& advisor) { advisor.route_fetches(entries_.size(), count); });
    rows_ = entries_;
    permute();
    rows_.resize(std::bit_ceil(count));
    for (std::size_t i = 1; i < count; ++i) {
      RomRow copy = rows_[i - 1];
      swap_rows(zk, choice, copy, rows_[i]);
    }
    permute();
    return std::span(rows_).first(count);
  }

 private:
  std::vector<RomRow> entries_;
  std::vector<RomRow> rows_;
};

}  // namespace zkm::bubble
