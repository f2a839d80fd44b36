#include "crypto/prg.h"

#include "crypto/test_support.h"

namespace zkm {
namespace {

TEST(Aes, AgreesWithOpenSslAndStaysInBounds) {
  on_every_target([] {
    for (const std::size_t count : {0, 1, 7, 32, 77}) {
      const std::vector<Block> inputs = random_blocks(2, count);
      const auto [low, high] = inputs[1];
      std::vector<Block> out(count + 1);
      Aes(inputs[0]).encrypt_counters({low, high}, std::span(out).first(count));
      for (std::size_t i = 0; i < count; ++i)
        ASSERT_EQ(out[i], openssl_aes(inputs[0], {low + i, high}));
      EXPECT_EQ(out.back(), Block{});
    }
  });
}

TEST(Prg, IsOneCounterStreamHoweverItIsRead) {
  const Block seed{5, 6};
  std::vector<Block> blocks(1000);
  Prg prg(seed);
  std::span<std::byte> rest = std::as_writable_bytes(std::span(blocks));
  for (std::size_t size = 1; !rest.empty(); size = std::min(size * 3, rest.size())) {
    prg.fill(rest.first(size));
    rest = rest.subspan(size);
  }
  blocks.push_back(prg.next_block());
  blocks.push_back({prg.next_u64(), prg.next_u64()});
  for (std::size_t i = 0; i < blocks.size(); ++i) ASSERT_EQ(blocks[i], openssl_aes(seed, {i, 0}));
}

TEST(Prg, SeedsFromTheSystemDiffer) {
  const Block first = random_seed();
  const Block second = random_seed();
  EXPECT_NE(first.low, second.low);
  EXPECT_NE(first.high, second.high);
}

}  // namespace
}  // namespace zkm
