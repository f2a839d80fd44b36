#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace zkm {

static_assert(std::endian::native == std::endian::little, "blocks are sent as they lie in memory");

// 128 bits: an AES block or key, a seed, or an element of GF(2^128).
struct alignas(16) Block {
  static constexpr std::size_t kBits = 128;

  std::uint64_t low = 0;
  std::uint64_t high = 0;

  [[nodiscard]] constexpr bool bit(std::size_t i) const {
    return (((i < 64 ? low : high) >> (i % 64)) & 1) != 0;
  }
  [[nodiscard]] constexpr bool low_bit() const { return (low & 1) != 0; }
  [[nodiscard]] constexpr Block with_low_bit(bool bit) const {
    return {(low & ~std::uint64_t{1}) | static_cast<std::uint64_t>(bit), high};
  }
  // This block or zero, without a branch.
  [[nodiscard]] constexpr Block times(bool bit) const {
    const std::uint64_t mask = -static_cast<std::uint64_t>(bit);
    return {low & mask, high & mask};
  }

  friend constexpr Block operator^(Block a, Block b) { return {a.low ^ b.low, a.high ^ b.high}; }
  constexpr Block& operator^=(Block other) { return *this = *this ^ other; }
  friend constexpr bool operator==(Block, Block) = default;
};

}  // namespace zkm
