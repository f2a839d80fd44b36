#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "crypto/cot.h"
#include "crypto/ot/lanes.h"
#include "crypto/ot/noise.h"

namespace zkm {

// The LPN instance of one lane: a secret of 2^secret_bits entries, and `trees` runs of 2^depth
// samples, each run with one noisy sample.
struct FerretParameters {
  std::size_t trees;
  std::size_t secret_bits;
  std::size_t depth;

  // These count the COTs of all lanes together.
  [[nodiscard]] constexpr std::size_t secret_count() const { return kLanes << secret_bits; }
  [[nodiscard]] constexpr std::size_t leaf_count() const { return kLanes << depth; }
  [[nodiscard]] constexpr std::size_t base_count() const {
    return secret_count() + Noise::base_count(trees, depth);
  }
  // The first trees of a round, whose outputs are the base of the next.
  [[nodiscard]] constexpr std::size_t reserved_trees() const {
    return (base_count() + leaf_count() - 1) / leaf_count();
  }
};

// emp-ot's smallest set for 128-bit security. Its secret stays in the cache.
inline constexpr FerretParameters kFerretParameters{.trees = 850, .secret_bits = 16, .depth = 10};

// Ferret (Yang, Weng, Lan, Zhang and Wang, 2020): each round stretches `base_count` COTs into many
// more. `bootstrap` supplies those of the first round, over the same channel.
std::unique_ptr<CotSender> make_ferret_sender(
    Channel& receiver, Block seed, std::uint64_t expected_count,
    std::unique_ptr<CotSender> bootstrap, const FerretParameters& parameters = kFerretParameters);
std::unique_ptr<CotReceiver> make_ferret_receiver(
    Channel& sender, Block seed, std::uint64_t expected_count,
    std::unique_ptr<CotReceiver> bootstrap, const FerretParameters& parameters = kFerretParameters);

}  // namespace zkm
