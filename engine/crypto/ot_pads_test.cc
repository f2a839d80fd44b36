#include "crypto/ot_pads.h"

#include "crypto/test_support.h"

namespace zkm {
namespace {

constexpr Block kSessionKey{11, 12};
// A run from here carries into the upper 32 bits of the index.
constexpr std::uint64_t kFirstIndex = 0xffff'fff3;

std::uint64_t model_pad(Block key, std::uint64_t ot_index, std::size_t pad) {
  const Block inner = openssl_aes(kSessionKey, key);
  const Block hash = openssl_aes(kSessionKey, inner ^ Block{ot_index, pad / 2}) ^ inner;
  return (pad % 2 == 0 ? hash.low : hash.high) % Field40::kModulus;
}

TEST(OtPads, FirstPadsFollowTheDefinition) {
  on_every_target([] {
    const Block mask{0x1234567, 0x89abcdef};
    for (const std::size_t count : {0, 1, 19, 512}) {
      const std::vector<Block> keys = random_blocks(count, count);
      std::vector<OtPads::FirstPads> out(count + 1);
      OtPads(kSessionKey).derive(keys, mask, kFirstIndex, std::span(out).first(count));
      for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t pad = 0; pad < OtPads::kFirstPads; ++pad) {
          ASSERT_EQ(out[i][pad].value(), model_pad(keys[i] ^ mask, kFirstIndex + i, pad));
        }
      }
      EXPECT_EQ(out.back(), OtPads::FirstPads{});
    }
  });
}

TEST(OtPads, MorePadsContinueThem) {
  on_every_target([] {
    const Block key{13, 14};
    for (std::size_t count = 0; count <= OtPads::kMaxMorePads; ++count) {
      std::vector<Field40> out(count + 1);
      OtPads(kSessionKey).derive_more(key, kFirstIndex, std::span(out).first(count));
      for (std::size_t i = 0; i < count; ++i) {
        ASSERT_EQ(out[i].value(), model_pad(key, kFirstIndex, OtPads::kFirstPads + i));
      }
      EXPECT_EQ(out.back(), Field40());
    }
  });
}

}  // namespace
}  // namespace zkm
