#include "crypto/field40.h"

#include "crypto/test_support.h"

namespace zkm {
namespace {

TEST(Field40, AgreesWithWideIntegers) {
  constexpr std::uint64_t kP = 1'099'511'627'689;
  std::vector<std::uint64_t> values = {0,      1,       86,      87,     kP - 1,           kP,
                                       kP + 1, kP + 86, kP + 87, 2 * kP, ~std::uint64_t{0}};
  for (const Block block : random_blocks(200, 1)) values.push_back(block.low);
  for (const std::uint64_t x : values) {
    const Field40 a(x);
    ASSERT_EQ(a.value(), x % kP);
    ASSERT_EQ((-a).value(), (kP - (x % kP)) % kP);
    ASSERT_EQ(a.times(true), a);
    ASSERT_EQ(a.times(false).value(), 0);
    for (const std::uint64_t y : values) {
      const Field40 b(y);
      const unsigned __int128 wide = x;
      ASSERT_EQ((a + b).value(), static_cast<std::uint64_t>((wide + y) % kP));
      ASSERT_EQ((a - b).value(), static_cast<std::uint64_t>((wide + kP - (y % kP)) % kP));
      ASSERT_EQ((a * b).value(), static_cast<std::uint64_t>(wide * y % kP));
    }
  }
}

}  // namespace
}  // namespace zkm
