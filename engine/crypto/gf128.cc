#include "crypto/gf128.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "crypto/gf128.cc"
#include <hwy/foreach_target.h>

#include "crypto/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace zkm::HWY_NAMESPACE {

Block sum_of_blocks(Vector vector) {
  std::array<Block, kVectorBlocks> blocks;
  store(vector, blocks.data());
  Block sum;
  for (const Block block : blocks) sum ^= block;
  return sum;
}

// `half` times x^128, which is x^7 + x^2 + x + 1.
Block fold(std::uint64_t half) {
  return {half ^ (half << 1) ^ (half << 2) ^ (half << 7),
          (half >> 63) ^ (half >> 62) ^ (half >> 57)};
}

// Sums Karatsuba's three partial products, and combines and reduces them only once.
Block sum_of_products(std::span<const Block> a, std::span<const Block> b) {
  Vector lows = hn::Zero(kHalves);
  Vector mixed = lows;
  Vector highs = lows;
  const auto add = [&](Vector x, Vector y) HWY_ATTR {
    lows = hn::Xor(lows, hn::CLMulLower(x, y));
    highs = hn::Xor(highs, hn::CLMulUpper(x, y));
    mixed =
        hn::Xor(mixed, hn::CLMulLower(hn::Xor(x, hn::Shuffle01(x)), hn::Xor(y, hn::Shuffle01(y))));
  };
  std::size_t done = 0;
  for (; done + kVectorBlocks <= a.size(); done += kVectorBlocks)
    add(load(&a[done]), load(&b[done]));
  if (done < a.size()) {
    const std::size_t halves = 2 * (a.size() - done);
    add(hn::LoadN(kHalves, &a[done].low, halves), hn::LoadN(kHalves, &b[done].low, halves));
  }

  const Block low = sum_of_blocks(lows);
  const Block high = sum_of_blocks(highs);
  const Block middle = sum_of_blocks(mixed) ^ low ^ high;
  const Block top = fold(high.high);
  return low ^ Block{0, middle.low ^ top.low} ^ fold(high.low ^ middle.high ^ top.high);
}

}  // namespace zkm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace zkm {

HWY_EXPORT(sum_of_products);

Block inner_product(std::span<const Block> a, std::span<const Block> b) {
  return HWY_DYNAMIC_DISPATCH(sum_of_products)(a, b);
}

}  // namespace zkm
#endif
