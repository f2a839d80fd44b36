#include "crypto/gf128.h"

#include "crypto/test_support.h"

namespace zkm {
namespace {

Block shift_and_add(Block a, Block b) {
  Block product;
  for (std::size_t i = 0; i < Block::kBits; ++i) {
    if (b.bit(i)) product ^= a;
    a = {(a.low << 1) ^ (a.bit(127) ? 0x87 : 0), (a.high << 1) | (a.low >> 63)};
  }
  return product;
}

TEST(Gf128, AgreesWithShiftAndAdd) {
  const std::vector<Block> a = random_blocks(40, 1);
  const std::vector<Block> b = random_blocks(40, 2);
  on_every_target([&] {
    Block sum;
    for (std::size_t i = 0; i < a.size(); ++i) {
      ASSERT_EQ(inner_product(std::span(a).first(i), std::span(b).first(i)), sum);
      ASSERT_EQ(multiply(a[i], b[i]), shift_and_add(a[i], b[i]));
      sum ^= shift_and_add(a[i], b[i]);
    }
  });
}

}  // namespace
}  // namespace zkm
