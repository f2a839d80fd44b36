#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "crypto/aes.h"
#include "crypto/block.h"
#include "crypto/field40.h"

namespace zkm {

// Turns the blocks of correlated OTs into independent one-time pads, with the tweakable
// correlation-robust hash of Guo, Katz, Wang and Yu (2020): H(x, i) = π(π(x) ^ i) ^ π(x).
// Pads 2n and 2n + 1 of an OT are the halves of H(key, {OT index, n}), each reduced from 64 bits.
class OtPads {
 public:
  static constexpr std::size_t kFirstPads = 4;
  static constexpr std::size_t kMaxMorePads = 16;
  using FirstPads = std::array<Field40, kFirstPads>;

  // π is AES under this public key, which is fresh for each proof.
  explicit OtPads(Block session_key) : permutation_(session_key) {}

  // The first pads of consecutive OTs, whose keys are `keys[i] ^ mask`. The sizes are equal.
  void derive(std::span<const Block> keys, Block mask, std::uint64_t first_ot_index,
              std::span<FirstPads> out) const;
  // The pads that follow those, for one OT: at most kMaxMorePads.
  void derive_more(Block key, std::uint64_t ot_index, std::span<Field40> out) const;

 private:
  Aes permutation_;
};

}  // namespace zkm
