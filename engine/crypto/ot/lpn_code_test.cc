#include "crypto/ot/lpn_code.h"

#include "crypto/ot/lanes.h"
#include "crypto/test_support.h"

namespace zkm {
namespace {

TEST(LpnCode, EachLaneAddsTenEntriesOfItsOwnSecret) {
  constexpr Block kSeed{31, 32};
  constexpr std::size_t kFirstRow = 3 * LpnCode::kChunkRows;
  const std::vector<Block> noise = random_blocks(2 * LpnCode::kChunkRows * kLanes, 1);
  for (const std::size_t secret_rows : {1 << 5, 1 << 16}) {
    const std::vector<Block> secret = random_blocks(secret_rows * kLanes, 2);
    Prg indexes(kSeed);
    for (std::size_t i = 0; i < kFirstRow * 10; ++i) indexes.next<std::uint16_t>();
    std::vector<Block> expected = noise;
    for (std::size_t at = 0; at < expected.size(); at += kLanes) {
      for (int term = 0; term < 10; ++term) {
        const std::size_t row = indexes.next<std::uint16_t>() % secret_rows;
        for (std::size_t lane = 0; lane < kLanes; ++lane)
          expected[at + lane] ^= secret[(row * kLanes) + lane];
      }
    }
    on_every_target([&] {
      std::vector<Block> out = noise;
      LpnCode(kSeed).encode(secret, kFirstRow, out, out);
      EXPECT_EQ(out, expected);
    });
  }
}

}  // namespace
}  // namespace zkm
