#include "crypto/aes.h"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "crypto/aes.cc"
#include <hwy/foreach_target.h>

#include "crypto/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace zkm::HWY_NAMESPACE {

// With four equal columns ShiftRows does nothing, so a last round is the S-box alone.
std::uint32_t substitute_word(std::uint32_t word) {
  const hn::Full128<std::uint32_t> words;
  const hn::Full128<std::uint8_t> bytes;
  const auto state = hn::BitCast(bytes, hn::Set(words, word));
  return hn::GetLane(hn::BitCast(words, hn::AESLastRound(state, hn::Zero(bytes))));
}

void encrypt_counter_run(const Aes& aes, Block first, std::span<Block> out) {
  constexpr std::size_t kBatch = kBatchVectors * kVectorBlocks;
  Vector counter = count_from(first, {1, 0});
  const Vector step = repeat({kVectorBlocks, 0});
  std::array<Block, kBatch> tail;
  for (std::size_t done = 0; done < out.size(); done += kBatch) {
    Vectors<kBatchVectors> states{};
    for (Vector& state : states) {
      state = counter;
      counter = hn::Add(counter, step);
    }
    states = encrypt(aes, states);
    const bool whole = out.size() - done >= kBatch;
    Block* to = whole ? &out[done] : tail.data();
    for (std::size_t i = 0; i < kBatchVectors; ++i) store(states[i], to + (i * kVectorBlocks));
    if (!whole) std::copy_n(tail.begin(), out.size() - done, &out[done]);
  }
}

}  // namespace zkm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace zkm {

HWY_EXPORT(substitute_word);
HWY_EXPORT(encrypt_counter_run);

Aes::Aes(Block key) {
  constexpr std::array<std::uint32_t, kRounds> kRoundConstants = {1,  2,  4,   8,  16,
                                                                  32, 64, 128, 27, 54};
  round_keys_[0] = key;
  auto words = std::bit_cast<std::array<std::uint32_t, 4>>(key);
  for (std::size_t round = 0; round < kRounds; ++round) {
    std::uint32_t carry =
        HWY_DYNAMIC_DISPATCH(substitute_word)(std::rotr(words.back(), 8)) ^ kRoundConstants[round];
    for (std::uint32_t& word : words) carry = word ^= carry;
    round_keys_[round + 1] = std::bit_cast<Block>(words);
  }
}

void Aes::encrypt_counters(Block first, std::span<Block> out) const {
  HWY_DYNAMIC_DISPATCH(encrypt_counter_run)(*this, first, out);
}

}  // namespace zkm
#endif
