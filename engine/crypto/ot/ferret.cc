#include "crypto/ot/ferret.h"

#include <algorithm>
#include <limits>

#include "crypto/ot/block_buffer.h"
#include "crypto/ot/lpn_code.h"

namespace zkm {
namespace {

static_assert(kFerretParameters.secret_bits <= std::numeric_limits<LpnCode::Index>::digits);
static_assert(kFerretParameters.leaf_count() % (LpnCode::kChunkRows * kLanes) == 0);

// The code is linear, so both parties do the same with their base COTs and their noise.
template <typename Party>
class Ferret : public Party {
 public:
  Ferret(std::unique_ptr<Noise> noise, std::uint64_t expected_count,
         std::unique_ptr<Party> bootstrap, const FerretParameters& parameters)
      : parameters_(parameters),
        expected_count_(expected_count),
        bootstrap_(std::move(bootstrap)),
        noise_(std::move(noise)),
        memory_(((2 * parameters.reserved_trees()) + 1) * parameters.leaf_count()) {
    const std::size_t reserved = parameters.reserved_trees() * parameters.leaf_count();
    base_ = memory_.blocks().first(reserved);
    next_base_ = memory_.blocks().subspan(reserved, reserved);
    leaves_ = memory_.blocks().subspan(2 * reserved);
  }

  void extend(std::span<Block> blocks) final {
    blocks = hand_out_spare(blocks);
    while (!blocks.empty()) {
      if (next_tree_ == round_trees_) start_round(blocks.size());
      if (blocks.size() >= leaves_.size()) {
        encode_next_tree(blocks.first(leaves_.size()));
        blocks = blocks.subspan(leaves_.size());
      } else {
        encode_next_tree(leaves_);
        spare_ = leaves_;
        blocks = hand_out_spare(blocks);
      }
    }
  }

 private:
  // Returns the blocks that are still to fill.
  std::span<Block> hand_out_spare(std::span<Block> blocks) {
    const std::size_t count = std::min(blocks.size(), spare_.size());
    std::copy_n(spare_.begin(), count, blocks.begin());
    spare_ = spare_.subspan(count);
    return blocks.subspan(count);
  }

  // A short round is a prefix of a full one, and so no weaker. It ends at the expected count; past
  // that, rounds double.
  std::size_t plan_output_trees(std::uint64_t needed_now) {
    const std::uint64_t distance =
        std::max(expected_count_, planned_count_) - std::min(expected_count_, planned_count_);
    const std::size_t trees =
        std::min<std::uint64_t>(((std::max(distance, needed_now) - 1) / leaves_.size()) + 1,
                                parameters_.trees - parameters_.reserved_trees());
    planned_count_ += trees * leaves_.size();
    return trees;
  }

  void start_round(std::size_t needed_now) {
    if (bootstrap_) {
      bootstrap_->extend(next_base_.first(parameters_.base_count()));
      bootstrap_.reset();
    }
    std::swap(base_, next_base_);
    const std::size_t trees = parameters_.reserved_trees() + plan_output_trees(needed_now);
    const auto noise_base =
        base_.subspan(parameters_.secret_count(), Noise::base_count(trees, parameters_.depth));
    code_ = LpnCode(noise_->start_round(noise_base, leaves_));
    round_trees_ = trees;
    next_tree_ = 0;
    for (std::size_t done = 0; done < next_base_.size(); done += leaves_.size()) {
      encode_next_tree(next_base_.subspan(done, leaves_.size()));
    }
  }

  void encode_next_tree(std::span<Block> out) {
    noise_->grow(next_tree_, leaves_);
    code_.encode(base_.first(parameters_.secret_count()), next_tree_ << parameters_.depth, leaves_,
                 out);
    ++next_tree_;
  }

  FerretParameters parameters_;
  std::uint64_t expected_count_;
  std::uint64_t planned_count_ = 0;
  std::unique_ptr<Party> bootstrap_;
  std::unique_ptr<Noise> noise_;
  LpnCode code_{Block{}};
  std::size_t round_trees_ = 0;
  std::size_t next_tree_ = 0;

  BlockBuffer memory_;
  std::span<Block> base_;  // The LPN secret, then what the noise spends.
  std::span<Block> next_base_;
  std::span<Block> leaves_;
  std::span<Block> spare_;  // Outputs at the end of `leaves_` that nobody has asked for yet.
};

class FerretSender final : public Ferret<CotSender> {
 public:
  FerretSender(Channel& receiver, Block seed, Block delta, std::uint64_t expected_count,
               std::unique_ptr<CotSender> bootstrap, const FerretParameters& parameters)
      : Ferret(make_sender_noise(receiver, seed, delta, parameters.depth), expected_count,
               std::move(bootstrap), parameters),
        delta_(delta) {}

  [[nodiscard]] Block delta() const override { return delta_; }

 private:
  Block delta_;
};

}  // namespace

std::unique_ptr<CotSender> make_ferret_sender(Channel& receiver, Block seed,
                                              std::uint64_t expected_count,
                                              std::unique_ptr<CotSender> bootstrap,
                                              const FerretParameters& parameters) {
  const Block delta = bootstrap->delta();
  return std::make_unique<FerretSender>(receiver, seed, delta, expected_count, std::move(bootstrap),
                                        parameters);
}

std::unique_ptr<CotReceiver> make_ferret_receiver(Channel& sender, Block seed,
                                                  std::uint64_t expected_count,
                                                  std::unique_ptr<CotReceiver> bootstrap,
                                                  const FerretParameters& parameters) {
  return std::make_unique<Ferret<CotReceiver>>(make_receiver_noise(sender, seed, parameters.depth),
                                               expected_count, std::move(bootstrap), parameters);
}

}  // namespace zkm
