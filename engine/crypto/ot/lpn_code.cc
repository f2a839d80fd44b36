#include "crypto/ot/lpn_code.h"

#include <cstring>

#include "crypto/ot/lanes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "crypto/ot/lpn_code.cc"
#include <hwy/foreach_target.h>

#include "crypto/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace zkm::HWY_NAMESPACE {

void encode_rows(const Aes& stream, std::span<const Block> secret, std::size_t first_row,
                 std::span<const Block> noise, std::span<Block> out) {
  constexpr std::size_t kChunkIndexes = LpnCode::kChunkRows * LpnCode::kWeight;
  constexpr std::size_t kChunkBlocks = kChunkIndexes * sizeof(LpnCode::Index) / sizeof(Block);
  const std::size_t index_mask = (secret.size() / kLanes) - 1;
  std::uint64_t counter = first_row / LpnCode::kChunkRows * kChunkBlocks;
  std::array<Block, kChunkBlocks> random;
  for (std::size_t at = 0; at < out.size(); counter += kChunkBlocks) {
    stream.encrypt_counters({counter, 0}, random);
    const auto* next = reinterpret_cast<const std::byte*>(random.data());
    for (std::size_t row = 0; row < LpnCode::kChunkRows; ++row, at += kLanes) {
      Vectors<kLanes / kVectorBlocks> sums{};
      for (std::size_t i = 0; i < sums.size(); ++i)
        sums[i] = load(&noise[at + (i * kVectorBlocks)]);
      for (std::size_t term = 0; term < LpnCode::kWeight; ++term, next += sizeof(LpnCode::Index)) {
        LpnCode::Index index = 0;
        std::memcpy(&index, next, sizeof index);
        const Block* entry = &secret[(index & index_mask) * kLanes];
        for (std::size_t i = 0; i < sums.size(); ++i)
          sums[i] = hn::Xor(sums[i], load(entry + (i * kVectorBlocks)));
      }
      for (std::size_t i = 0; i < sums.size(); ++i) store(sums[i], &out[at + (i * kVectorBlocks)]);
    }
  }
}

}  // namespace zkm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace zkm {

HWY_EXPORT(encode_rows);

void LpnCode::encode(std::span<const Block> secret, std::size_t first_row,
                     std::span<const Block> noise, std::span<Block> out) const {
  HWY_DYNAMIC_DISPATCH(encode_rows)(stream_, secret, first_row, noise, out);
}

}  // namespace zkm
#endif
