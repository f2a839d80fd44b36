#include "crypto/ot_pads.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "crypto/ot_pads.cc"
#include <hwy/foreach_target.h>

#include "crypto/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace zkm::HWY_NAMESPACE {

// Each half, modulo Field40's prime.
HWY_INLINE Vector reduce(Vector halves) {
  const hn::Repartition<std::uint32_t, Halves> words;
  const Vector folded = hn::MulEven(hn::BitCast(words, hn::ShiftRight<Field40::kBits>(halves)),
                                    hn::Set(words, Field40::kFold));
  const Vector low_bits = hn::Set(kHalves, (std::uint64_t{1} << Field40::kBits) - 1);
  const Vector sum = hn::Add(folded, hn::And(halves, low_bits));
  return hn::Min(sum, hn::Sub(sum, hn::Set(kHalves, Field40::kModulus)));
}

HWY_INLINE void store_pads(Vector hashes, Field40* pads) {
  hn::StoreU(reduce(hashes), kHalves, reinterpret_cast<std::uint64_t*>(pads));
}

// Every block twice in a row.
HWY_INLINE Vectors<2> double_blocks(Vector blocks) {
  if constexpr (kVectorBlocks == 1) return {blocks, blocks};
  static constexpr std::array<std::uint64_t, 16> kSources = {0, 1, 0, 1, 2, 3, 2, 3,
                                                             4, 5, 4, 5, 6, 7, 6, 7};
  return {hn::TableLookupLanes(blocks, hn::SetTableIndices(kHalves, kSources.data())),
          hn::TableLookupLanes(blocks, hn::SetTableIndices(kHalves, &kSources[2 * kVectorBlocks]))};
}

// The hash's second step: `inner` is π(x).
template <std::size_t kCount>
HWY_INLINE void finish_pads(const Aes& aes, const Vectors<kCount>& inner, Vectors<kCount> tweaks,
                            Field40* pads) {
  for (std::size_t i = 0; i < kCount; ++i) tweaks[i] = hn::Xor(tweaks[i], inner[i]);
  const Vectors<kCount> outer = encrypt(aes, tweaks);
  for (std::size_t i = 0; i < kCount; ++i) {
    store_pads(hn::Xor(outer[i], inner[i]), pads + (2 * kVectorBlocks * i));
  }
}

constexpr std::size_t kKeyVectors = kBatchVectors / 2;
constexpr std::size_t kBatchKeys = kKeyVectors * kVectorBlocks;

// Takes a multiple of kBatchKeys keys.
void derive_batches(const Aes& shared_aes, std::span<const Block> keys, Block mask,
                    std::uint64_t first_ot_index, OtPads::FirstPads* out) {
  const Aes aes = shared_aes;  // No store can alias this copy, so its keys may stay in registers.
  static constexpr std::array<Block, 8> kOffsets = {
      {{0, 0}, {0, 1}, {1, 0}, {1, 1}, {2, 0}, {2, 1}, {3, 0}, {3, 1}}};
  Vector ot_index = repeat({first_ot_index, 0});
  for (std::size_t done = 0; done < keys.size(); done += kBatchKeys) {
    Vectors<kKeyVectors> states{};
    for (std::size_t i = 0; i < kKeyVectors; ++i) {
      states[i] = hn::Xor(load(&keys[done + (i * kVectorBlocks)]), repeat(mask));
    }
    states = encrypt(aes, states);
    Vectors<kBatchVectors> inner{};
    Vectors<kBatchVectors> tweaks{};
    for (std::size_t i = 0; i < kKeyVectors; ++i) {
      const Vectors<2> doubled = double_blocks(states[i]);
      for (std::size_t j = 0; j < 2; ++j) {
        inner[(2 * i) + j] = doubled[j];
        tweaks[(2 * i) + j] = hn::Add(ot_index, load(&kOffsets[j * kVectorBlocks]));
      }
      ot_index = hn::Add(ot_index, repeat({kVectorBlocks, 0}));
    }
    finish_pads(aes, inner, tweaks, reinterpret_cast<Field40*>(out + done));
  }
}

void derive_first_pads(const Aes& aes, std::span<const Block> keys, Block mask,
                       std::uint64_t first_ot_index, std::span<OtPads::FirstPads> out) {
  const std::size_t whole = keys.size() / kBatchKeys * kBatchKeys;
  derive_batches(aes, keys.first(whole), mask, first_ot_index, out.data());
  if (whole == keys.size()) return;
  std::array<Block, kBatchKeys> last_keys;
  std::array<OtPads::FirstPads, kBatchKeys> last_pads;
  std::ranges::copy(keys.subspan(whole), last_keys.begin());
  derive_batches(aes, last_keys, mask, first_ot_index + whole, last_pads.data());
  std::copy_n(last_pads.begin(), keys.size() - whole, &out[whole]);
}

void derive_more_pads(const Aes& aes, const Block& key, std::uint64_t ot_index,
                      std::span<Field40> out) {
  constexpr std::size_t kCount = OtPads::kMaxMorePads / 2 / kVectorBlocks;
  Vectors<kCount> inner{};
  inner.fill(encrypt<1>(aes, {repeat(key)})[0]);
  Vectors<kCount> tweaks{};
  for (std::size_t i = 0; i < kCount; ++i) {
    tweaks[i] = count_from({ot_index, (OtPads::kFirstPads / 2) + (i * kVectorBlocks)}, {0, 1});
  }
  std::array<Field40, OtPads::kMaxMorePads> pads;
  finish_pads(aes, inner, tweaks, pads.data());
  std::copy_n(pads.begin(), out.size(), out.begin());
}

}  // namespace zkm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace zkm {

HWY_EXPORT(derive_first_pads);
HWY_EXPORT(derive_more_pads);

void OtPads::derive(std::span<const Block> keys, Block mask, std::uint64_t first_ot_index,
                    std::span<FirstPads> out) const {
  HWY_DYNAMIC_DISPATCH(derive_first_pads)(permutation_, keys, mask, first_ot_index, out);
}

void OtPads::derive_more(Block key, std::uint64_t ot_index, std::span<Field40> out) const {
  HWY_DYNAMIC_DISPATCH(derive_more_pads)(permutation_, key, ot_index, out);
}

}  // namespace zkm
#endif
