#include "crypto/ot/half_tree.h"

#include "crypto/test_support.h"

namespace zkm {
namespace {

constexpr Block kHashKey{21, 22};
constexpr Block kDelta{0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f};

// Bit l of `row` says which way the path turns at level l.
Block model_leaf(Block seed, std::size_t depth, std::size_t row) {
  Block node = seed ^ kDelta.times((row & 1) != 0);
  for (std::size_t level = 1; level < depth; ++level) {
    const Block mixed{.low = node.high, .high = node.high ^ node.low};
    const Block left = openssl_aes(kHashKey, mixed) ^ mixed;
    node = ((row >> level) & 1) != 0 ? node ^ left : left;
  }
  return node.with_low_bit(false);
}

struct SenderTree {
  explicit SenderTree(std::size_t depth) : sums(depth * kLanes), leaves(kLanes << depth) {
    HalfTree(kHashKey).expand(std::span(seeds).first<kLanes>(), kDelta, sums, leaves);
  }

  std::vector<Block> seeds = random_blocks(kLanes, 1);
  std::vector<Block> sums;
  std::vector<Block> leaves;
};

TEST(HalfTree, LeavesFollowTheDefinition) {
  on_every_target([] {
    for (const std::size_t depth : {2, 7}) {
      const SenderTree tree(depth);
      for (std::size_t i = 0; i < tree.leaves.size(); ++i) {
        ASSERT_EQ(tree.leaves[i], model_leaf(tree.seeds[i % kLanes], depth, i / kLanes));
      }
    }
  });
}

TEST(HalfTree, ReceiverDiffersByDeltaAtEveryPossibleSpecialLeaf) {
  constexpr std::size_t kDepth = 6;
  constexpr std::size_t kRows = 1 << kDepth;
  on_every_target([] {
    const SenderTree tree(kDepth);
    for (std::size_t first_row = 0; first_row < kRows; ++first_row) {
      const auto row_of = [&](std::size_t lane) { return (first_row + (lane * 11)) % kRows; };
      std::vector<Block> base = random_blocks(tree.sums.size(), first_row);
      std::vector<Block> corrections(base.size());
      for (std::size_t i = 0; i < base.size(); ++i) {
        const Block senders = base[i].with_low_bit(false);
        corrections[i] = tree.sums[i] ^ senders;
        base[i] = senders ^ kDelta.times(((row_of(i % kLanes) >> (i / kLanes)) & 1) == 0);
      }
      std::vector<Block> expected = tree.leaves;
      for (std::size_t lane = 0; lane < kLanes; ++lane)
        expected[(row_of(lane) * kLanes) + lane] ^= kDelta;
      std::vector<Block> leaves(expected.size());
      HalfTree(kHashKey).reconstruct(base, corrections, leaves);
      ASSERT_EQ(leaves, expected);
    }
  });
}

TEST(HalfTree, NoCorrectionsCanMoveTheChoices) {
  constexpr std::size_t kDepth = 6;
  const std::vector<Block> base = random_blocks(kDepth * kLanes, 100);
  std::vector<Block> leaves(kLanes << kDepth);
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    HalfTree({seed, 0}).reconstruct(base, random_blocks(base.size(), seed), leaves);
    for (std::size_t i = 0; i < leaves.size(); ++i) {
      ASSERT_EQ(leaves[i].low_bit(), i == HalfTree::special_leaf(base, i % kLanes));
    }
  }
}

}  // namespace
}  // namespace zkm
