#include "crypto/ot/noise.h"

#include <array>
#include <vector>

#include "crypto/bytes.h"
#include "crypto/gf128.h"
#include "crypto/hash.h"
#include "crypto/ot/half_tree.h"
#include "crypto/prg.h"

namespace zkm {
namespace {

// The receiver's one message in a round.
struct Challenge {
  Block weight_seed;
  Block masked_weight;  // The weights of her special leaves, summed, plus her check COTs' choices.
  Block code_seed;
};

// A linear universal hash of all the leaves. A leaf's weight is that of its tree times that of its
// place in the tree, so any error goes unseen with probability at most 2 / 2^128.
class LeafHash {
 public:
  void draw(Block seed, std::size_t trees, std::size_t leaves) {
    tree_weights_.resize(trees);
    leaf_weights_.resize(leaves);
    Prg prg(seed);
    prg.fill(tree_weights_);
    prg.fill(leaf_weights_);
  }

  [[nodiscard]] Block weight(std::size_t tree, std::size_t leaf) const {
    return multiply(tree_weights_[tree], leaf_weights_[leaf]);
  }

  [[nodiscard]] Block of(Noise& noise, std::span<Block> scratch) const {
    Block sum;
    for (std::size_t tree = 0; tree < tree_weights_.size(); ++tree) {
      noise.grow(tree, scratch);
      sum ^= multiply(tree_weights_[tree], inner_product(scratch, leaf_weights_));
    }
    return sum;
  }

 private:
  std::vector<Block> tree_weights_;
  std::vector<Block> leaf_weights_;
};

constexpr std::array<Block, Noise::kCheckCount> kPowersOfX = [] {
  std::array<Block, Noise::kCheckCount> powers;
  for (std::size_t i = 0; i < 64; ++i) powers[i].low = powers[i + 64].high = std::uint64_t{1} << i;
  return powers;
}();

// Packs the check COTs into one correlation whose choice is a whole field element.
Block pack(std::span<const Block> base) {
  return inner_product(base.first<Noise::kCheckCount>(), kPowersOfX);
}

Block pack_choices(std::span<const Block> base) {
  Block choices;
  for (std::size_t i = 0; i < Noise::kCheckCount; ++i)
    choices ^= kPowersOfX[i].times(base[i].low_bit());
  return choices;
}

// Sent bare, the sum would give delta to a receiver who lied in her challenge.
Digest conceal(Block sum) {
  return Sha256().update(bytes_of("zkm Ferret check")).update(bytes_of(sum)).finish();
}

class SenderNoise final : public Noise {
 public:
  SenderNoise(Channel& receiver, Block seed, Block delta, std::size_t depth)
      : receiver_(receiver), prg_(seed), delta_(delta), sums_(depth * kLanes) {}

  Block start_round(std::span<const Block> base, std::span<Block> scratch) override {
    const std::size_t trees = (base.size() - kCheckCount) / sums_.size();
    const Block hash_key = prg_.next_block();
    half_tree_ = HalfTree(hash_key);
    send_value(receiver_, hash_key);
    seeds_.resize(trees * kLanes);
    prg_.fill(seeds_);
    const Block* next_base = &base[kCheckCount];
    for (std::size_t tree = 0; tree < trees; ++tree) {
      grow(tree, scratch);
      for (Block& sum : sums_) sum ^= *next_base++;
      receiver_.send(std::as_bytes(std::span(sums_)));
    }

    const auto challenge = receive_value<Challenge>(receiver_);
    hash_.draw(challenge.weight_seed, trees, scratch.size());
    send_value(receiver_, conceal(hash_.of(*this, scratch) ^ pack(base) ^
                                  multiply(challenge.masked_weight, delta_)));
    receiver_.flush();
    return challenge.code_seed;
  }

  void grow(std::size_t tree, std::span<Block> leaves) override {
    half_tree_.expand(std::span(seeds_).subspan(tree * kLanes).first<kLanes>(), delta_, sums_,
                      leaves);
  }

 private:
  Channel& receiver_;
  Prg prg_;
  Block delta_;
  HalfTree half_tree_{Block{}};
  LeafHash hash_;
  std::vector<Block> seeds_;
  std::vector<Block> sums_;  // Of the tree that was grown last.
};

class ReceiverNoise final : public Noise {
 public:
  ReceiverNoise(Channel& sender, Block seed, std::size_t depth)
      : sender_(sender), prg_(seed), tree_base_count_(depth * kLanes) {}

  Block start_round(std::span<const Block> base, std::span<Block> scratch) override {
    base_ = base.subspan(kCheckCount);
    const Challenge challenge = draw_challenge(pack_choices(base), scratch.size());
    half_tree_ = HalfTree(receive_value<Block>(sender_));
    corrections_.resize(base_.size());
    sender_.receive(std::as_writable_bytes(std::span(corrections_)));
    // Only now that the trees are fixed may he see the weights.
    send_value(sender_, challenge);
    sender_.flush();

    const Digest expected = conceal(hash_.of(*this, scratch) ^ pack(base));
    if (!equal_in_constant_time(receive_value<Digest>(sender_), expected)) {
      throw CheatingDetected("the other party failed the consistency check of Ferret");
    }
    return challenge.code_seed;
  }

  void grow(std::size_t tree, std::span<Block> leaves) override {
    half_tree_.reconstruct(of_tree(base_, tree), of_tree(corrections_, tree), leaves);
  }

 private:
  [[nodiscard]] std::span<const Block> of_tree(std::span<const Block> all, std::size_t tree) const {
    return all.subspan(tree * tree_base_count_, tree_base_count_);
  }

  Challenge draw_challenge(Block mask, std::size_t leaves) {
    Challenge challenge{prg_.next_block(), mask, prg_.next_block()};
    const std::size_t trees = base_.size() / tree_base_count_;
    hash_.draw(challenge.weight_seed, trees, leaves);
    for (std::size_t tree = 0; tree < trees; ++tree) {
      for (std::size_t lane = 0; lane < kLanes; ++lane) {
        challenge.masked_weight ^=
            hash_.weight(tree, HalfTree::special_leaf(of_tree(base_, tree), lane));
      }
    }
    return challenge;
  }

  Channel& sender_;
  Prg prg_;
  std::size_t tree_base_count_;
  HalfTree half_tree_{Block{}};
  LeafHash hash_;
  std::span<const Block> base_;
  std::vector<Block> corrections_;
};

}  // namespace

std::unique_ptr<Noise> make_sender_noise(Channel& receiver, Block seed, Block delta,
                                         std::size_t depth) {
  return std::make_unique<SenderNoise>(receiver, seed, delta, depth);
}

std::unique_ptr<Noise> make_receiver_noise(Channel& sender, Block seed, std::size_t depth) {
  return std::make_unique<ReceiverNoise>(sender, seed, depth);
}

}  // namespace zkm
