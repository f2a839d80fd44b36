#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "crypto/field40.h"

// The share algebra of the paper's section V and Figure 2, and the gadgets that everything else is
// made of. The circuit is written once, over a back end `zk` with these operations:
//
//   zk.one()                    a share of 1
//   zk.scale(choice, shares)    multiplies all of `shares` by one bit of the prover's: one OT
//   zk.prove_zero(share, what)  `what` names the constraint, should it fail
//   zk.advise(step)             tells the Advisor where the circuit is; nothing to do with shares
//
// A choice is a function from the Advisor to the honest prover's bit. Only the plain back end calls
// it, and there a share is the value itself, so a choice may look at shares.
namespace zkm::bubble {

// One party's half of a sharing ⟨X, xΔ − X⟩. Linear operations need nothing from the other.
using Share = Field40;
template <std::size_t kColumns>
using Row = std::array<Share, kColumns>;

inline constexpr unsigned kWordBits = 32;
inline constexpr Field40 kTwoToThe32{std::uint64_t{1} << kWordBits};

constexpr bool bit_of(std::uint64_t value, unsigned index) { return ((value >> index) & 1) != 0; }

Share constant(const auto& zk, std::uint64_t value) { return zk.one() * Field40(value); }

// Σ 2^i · bits[i]. Sixteen terms fit a machine word, which saves reducing each.
template <std::size_t kCount>
Share compose(const std::array<Share, kCount>& bits) {
  static_assert(kCount <= kWordBits);
  std::array<std::uint64_t, 2> halves{};
  for (unsigned i = 0; i < kCount; ++i) halves[i / 16] += bits[i].value() << (i % 16);
  return Field40(halves[0] + (Field40(halves[1]).value() << 16));
}

// The product of the prover's bit with each of `factors`.
[[gnu::always_inline]] inline auto times_choice(auto& zk, auto&& choice, auto... factors) {
  std::array shares{factors...};
  zk.scale(choice, std::span(shares));
  return shares;
}

// A number below 2^bits, of the prover's choice.
Share input(auto& zk, unsigned bits, auto&& number) {
  Share sum;
  for (unsigned i = bits; i-- > 0;) {
    sum += sum +
           times_choice(zk, [&](auto& advisor) { return bit_of(number(advisor), i); }, zk.one())[0];
  }
  return sum;
}

// One switch of a network: exchanges two rows, or not, as the prover likes.
template <std::size_t kColumns>
[[gnu::always_inline]] inline void swap_rows(auto& zk, auto&& choice, Row<kColumns>& low,
                                             Row<kColumns>& high) {
  Row<kColumns> change;
  for (std::size_t i = 0; i < kColumns; ++i) change[i] = high[i] - low[i];
  zk.scale(choice, std::span(change));
  for (std::size_t i = 0; i < kColumns; ++i) {
    low[i] += change[i];
    high[i] -= change[i];
  }
}

template <std::size_t kColumns>
struct Selection {
  Row<kColumns> row;
  Share index;
};

// Small-table lookup (section VII-C): each OT discards half of what is left. The prover picks the
// index freely, so the caller must check it. Past the table's end she gets one of the real rows.
template <std::size_t kColumns, std::size_t kRows>
Selection<kColumns> look_up(auto& zk, const std::array<Row<kColumns>, kRows>& table, auto&& index) {
  if constexpr (kRows == 1) {
    return {table[0], Share()};
  } else {
    constexpr std::size_t kHalf = std::bit_ceil(kRows) / 2;
    constexpr std::size_t kCells = (kRows - kHalf) * kColumns;
    Row<kCells + 1> change;
    for (std::size_t i = 0; i < kCells; ++i) {
      change[i] = table[kHalf + (i / kColumns)][i % kColumns] - table[i / kColumns][i % kColumns];
    }
    change.back() = zk.one();
    zk.scale([&](auto& advisor) { return (index(advisor) & kHalf) != 0; }, std::span(change));

    std::array<Row<kColumns>, kHalf> kept;
    std::copy_n(table.begin(), kHalf, kept.begin());
    for (std::size_t i = 0; i < kCells; ++i) kept[i / kColumns][i % kColumns] += change[i];
    Selection selection = look_up(zk, kept, index);
    selection.index += change.back() * Field40(kHalf);
    return selection;
  }
}

}  // namespace zkm::bubble
