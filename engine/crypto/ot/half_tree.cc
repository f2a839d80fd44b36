#include "crypto/ot/half_tree.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "crypto/ot/half_tree.cc"
#include <hwy/foreach_target.h>

#include "crypto/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace zkm::HWY_NAMESPACE {

constexpr std::size_t kRowVectors = kLanes / kVectorBlocks;

template <std::size_t kCount>
HWY_INLINE void split_in_batches(const Aes& shared_aes, Block* nodes, std::size_t count,
                                 Vector kept, Block* left_sums) {
  const Aes aes = shared_aes;  // No store can alias this copy, so its keys may stay in registers.
  const Vector high_half = repeat({0, ~std::uint64_t{0}});
  Vectors<kRowVectors> sums{};
  sums.fill(hn::Zero(kHalves));
  for (Block* batch = nodes; batch != nodes + count; batch += kCount * kVectorBlocks) {
    Vectors<kCount> mixed{};
    for (std::size_t i = 0; i < kCount; ++i) {
      const Vector parent = load(batch + (i * kVectorBlocks));
      mixed[i] = hn::Xor(hn::Shuffle01(parent), hn::And(parent, high_half));
    }
    const Vectors<kCount> permuted = encrypt(aes, mixed);
    for (std::size_t i = 0; i < kCount; ++i) {
      Block* node = batch + (i * kVectorBlocks);
      const Vector left = hn::And(hn::Xor(permuted[i], mixed[i]), kept);
      store(hn::Xor(hn::And(load(node), kept), left), node + count);
      store(left, node);
      sums[i % kRowVectors] = hn::Xor(sums[i % kRowVectors], left);
    }
  }
  for (std::size_t i = 0; i < kRowVectors; ++i) store(sums[i], left_sums + (i * kVectorBlocks));
}

// Turns the first `count` nodes into their left children, and puts the right ones after them.
void split_level(const Aes& aes, std::span<Block> tree, std::size_t count, Block* left_sums) {
  const bool makes_leaves = 2 * count == tree.size();
  const Vector kept =
      repeat(Block{~std::uint64_t{0}, ~std::uint64_t{0}}.with_low_bit(!makes_leaves));
  if (count >= kBatchVectors * kVectorBlocks) {
    split_in_batches<kBatchVectors>(aes, tree.data(), count, kept, left_sums);
  } else {
    split_in_batches<kRowVectors>(aes, tree.data(), count, kept, left_sums);
  }
}

}  // namespace zkm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace zkm {

HWY_EXPORT(split_level);

void HalfTree::expand(std::span<const Block, kLanes> seeds, Block delta, std::span<Block> sums,
                      std::span<Block> leaves) const {
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    sums[lane] = leaves[lane] = seeds[lane];
    leaves[kLanes + lane] = seeds[lane] ^ delta;
  }
  for (std::size_t level = 1; level < sums.size() / kLanes; ++level) {
    HWY_DYNAMIC_DISPATCH(split_level)(permutation_, leaves, kLanes << level, &sums[level * kLanes]);
  }
}

// On the path to her special leaf she holds the sender's node plus delta, so each of her levels
// sums to zero. She splits that node like any other, and both its children come out wrong by the
// same block. Her COT opens the sum of the side that the path does not take, which shows that
// block.
void HalfTree::reconstruct(std::span<const Block> base, std::span<const Block> corrections,
                           std::span<Block> leaves) const {
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    leaves[lane] = leaves[kLanes + lane] = base[lane] ^ corrections[lane];
  }
  const std::size_t levels = base.size() / kLanes;
  for (std::size_t level = 1; level < levels; ++level) {
    const std::size_t row = level * kLanes;
    const std::size_t count = kLanes << level;
    std::array<Block, kLanes> sums;
    HWY_DYNAMIC_DISPATCH(split_level)(permutation_, leaves, count, sums.data());
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      Block error = sums[lane] ^ base[row + lane] ^ corrections[row + lane];
      if (level + 1 == levels) error = error.with_low_bit(false);
      const std::size_t parent = special_leaf(base.first(row), lane);
      leaves[parent] ^= error;
      leaves[parent + count] ^= error;
    }
  }
  for (std::size_t lane = 0; lane < kLanes; ++lane) leaves[special_leaf(base, lane)].low |= 1;
}

std::size_t HalfTree::special_leaf(std::span<const Block> base, std::size_t lane) {
  std::size_t row = 0;
  for (std::size_t level = 0; level < base.size() / kLanes; ++level) {
    row |= static_cast<std::size_t>(!base[(level * kLanes) + lane].low_bit()) << level;
  }
  return (row * kLanes) + lane;
}

}  // namespace zkm
#endif
