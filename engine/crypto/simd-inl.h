// Vectors of blocks, and AES on them. Highway includes this file once for each target.
#if defined(ZKM_CRYPTO_SIMD_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ZKM_CRYPTO_SIMD_INL_H
#undef ZKM_CRYPTO_SIMD_INL_H
#else
#define ZKM_CRYPTO_SIMD_INL_H
#endif

#include <hwy/highway.h>

#include <array>

#include "crypto/aes.h"

HWY_BEFORE_NAMESPACE();
namespace zkm::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Halves = hn::CappedTag<std::uint64_t, 8>;
using Vector = hn::Vec<Halves>;
// Initialise these with braces: on Arm, std::array's own constructor cannot make a target's
// vectors.
template <std::size_t kCount>
using Vectors = std::array<Vector, kCount>;

inline constexpr Halves kHalves;
inline constexpr std::size_t kVectorBlocks = hn::MaxLanes(kHalves) / 2;
// Enough independent vectors to hide the latency of an AES round.
inline constexpr std::size_t kBatchVectors = 8;

HWY_INLINE Vector load(const Block* blocks) {
  return hn::LoadU(kHalves, reinterpret_cast<const std::uint64_t*>(blocks));
}

HWY_INLINE void store(Vector vector, Block* blocks) {
  hn::StoreU(vector, kHalves, reinterpret_cast<std::uint64_t*>(blocks));
}

HWY_INLINE Vector repeat(const Block& block) {
  return hn::LoadDup128(kHalves, reinterpret_cast<const std::uint64_t*>(&block));
}

// `first`, `first + step`, `first + 2 * step`, ..., where each half is added by itself.
HWY_INLINE Vector count_from(Block first, Block step) {
  std::array<Block, kVectorBlocks> offsets;
  for (std::size_t i = 0; i < kVectorBlocks; ++i) offsets[i] = {i * step.low, i * step.high};
  return hn::Add(repeat(first), load(offsets.data()));
}

template <std::size_t kCount>
HWY_INLINE Vectors<kCount> encrypt(const Aes& aes, Vectors<kCount> states) {
  const hn::Repartition<std::uint8_t, Halves> bytes;
  const auto& keys = aes.round_keys();
  for (Vector& state : states) state = hn::Xor(state, repeat(keys.front()));
  HWY_UNROLL(9)
  for (std::size_t round = 1; round < Aes::kRounds; ++round) {
    const auto key = hn::BitCast(bytes, repeat(keys[round]));
    for (Vector& state : states) {
      state = hn::BitCast(kHalves, hn::AESRound(hn::BitCast(bytes, state), key));
    }
  }
  const auto key = hn::BitCast(bytes, repeat(keys.back()));
  for (Vector& state : states) {
    state = hn::BitCast(kHalves, hn::AESLastRound(hn::BitCast(bytes, state), key));
  }
  return states;
}

}  // namespace zkm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
