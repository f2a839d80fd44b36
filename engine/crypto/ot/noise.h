#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "crypto/block.h"
#include "crypto/channel.h"
#include "crypto/ot/lanes.h"

namespace zkm {

// The noise of a Ferret round: COTs whose choices are all 0, but for one in each tree. This is the
// paper's multi-point COT for regular noise, with its batched consistency check.
//
// Leaves are not kept between the check and their use: growing a tree again in the cache is faster
// than fetching it from memory. Here a "tree" is one for each lane, side by side.
class Noise {
 public:
  static constexpr std::size_t kCheckCount = Block::kBits;

  static constexpr std::size_t base_count(std::size_t trees, std::size_t depth) {
    return kCheckCount + (trees * depth * kLanes);
  }

  virtual ~Noise() = default;

  // Spends `base_count` COTs, which must stay in place during the round, and runs the check.
  // Returns the seed of the round's LPN code, which the receiver picks as it protects her.
  // `scratch` has room for the leaves of a tree.
  virtual Block start_round(std::span<const Block> base, std::span<Block> scratch) = 0;
  virtual void grow(std::size_t tree, std::span<Block> leaves) = 0;
};

std::unique_ptr<Noise> make_sender_noise(Channel& receiver, Block seed, Block delta,
                                         std::size_t depth);
std::unique_ptr<Noise> make_receiver_noise(Channel& sender, Block seed, std::size_t depth);

}  // namespace zkm
