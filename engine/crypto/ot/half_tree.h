#pragma once

#include <cstddef>
#include <span>

#include "crypto/aes.h"
#include "crypto/block.h"
#include "crypto/ot/lanes.h"

namespace zkm {

// The correlated GGM tree of Guo et al. ("Half-Tree", 2023), one for each lane. A node x has the
// children H(x) and x ^ H(x), so every level sums to delta. Given one COT for each level, the
// receiver gets the sender's leaves, except that delta is added to one that only she knows.
//
// `base`, `sums` and `corrections` have a row for each of at least two levels, and `leaves` has
// 2^levels rows.
// Leaves follow the convention of cot.h: the low bit is set only in the receiver's special one.
class HalfTree {
 public:
  // H(x) = π(σ(x)) ^ σ(x) is circular correlation robust (Guo, Katz, Wang and Yu, 2020), where π is
  // AES under this public key and σ(high, low) = (high ^ low, high).
  explicit HalfTree(Block hash_key) : permutation_(hash_key) {}

  // The top level is `seeds` and `seeds ^ delta`. `sums` gets the sum of each level's left nodes;
  // added to the sender's base COTs, they are the corrections.
  void expand(std::span<const Block, kLanes> seeds, Block delta, std::span<Block> sums,
              std::span<Block> leaves) const;

  void reconstruct(std::span<const Block> base, std::span<const Block> corrections,
                   std::span<Block> leaves) const;

  // Where in `leaves` the receiver's special leaf is. Her choices in `base` alone decide it.
  static std::size_t special_leaf(std::span<const Block> base, std::size_t lane);

 private:
  Aes permutation_;
};

}  // namespace zkm
