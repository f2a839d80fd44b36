#include "crypto/ot/iknp.h"

#include "crypto/ot/test_session.h"

namespace zkm {
namespace {

constexpr std::size_t kCount = 256;
// The receiver sends a point, then 127 columns of three blocks, then a hash of each column.
constexpr std::size_t kColumnBytes = 3 * sizeof(Block);
constexpr std::size_t column_start(std::size_t column) {
  return 32 + ((column - 1) * kColumnBytes);
}
constexpr std::size_t kHashesStart = column_start(128);

TestSession iknp() {
  TestSession session;
  session.sender.make = [](Channel& channel) { return make_iknp_sender(channel, {1, 0}); };
  session.receiver.make = [](Channel& channel) { return make_iknp_receiver(channel, {2, 0}); };
  return session;
}

TEST(Iknp, CorrelatesAtOddSizesAndAcrossBatches) {
  EXPECT_TRUE(iknp().run({0, 1, 127, 128, 129, 0, (1 << 19) + 5}).correlated());
}

TEST(Iknp, CatchesAReceiverWhoseChoiceDiffersBetweenColumns) {
  for (const std::size_t byte : {std::size_t{0}, (kCount / 8) - 1, kColumnBytes - 1}) {
    TestSession session = iknp();
    for (std::size_t column = 1; column < 64; ++column)
      session.receiver.flips[column_start(column) + byte] = std::byte{1};
    session.run({kCount});
    EXPECT_EQ(session.sender.outcome, Outcome::kCaughtTheOther);
    EXPECT_TRUE(session.sender.got_nothing());
  }
}

// Cheating in one column is a bet on one bit of delta, and wins nothing else.
TEST(Iknp, ALieInOneColumnIsCaughtOrHasNoEffect) {
  for (const std::size_t column : {1, 2, 3, 63, 64, 65, 126, 127}) {
    TestSession session = iknp();
    session.receiver.flips[column_start(column)] = std::byte{1};
    session.run({kCount});
    if (session.sender.delta.bit(column)) {
      EXPECT_EQ(session.sender.outcome, Outcome::kCaughtTheOther);
    } else {
      EXPECT_TRUE(session.correlated());
    }
  }
}

TEST(Iknp, CatchesAWrongHash) {
  for (const std::size_t column : {0, 1, 127}) {
    TestSession session = iknp();
    session.receiver.flips[kHashesStart + (column * sizeof(Block))] = std::byte{1};
    EXPECT_EQ(session.run({kCount}).sender.outcome, Outcome::kCaughtTheOther);
  }
}

}  // namespace
}  // namespace zkm
