#include "crypto/ot/ferret.h"

#include "crypto/ot/test_session.h"
#include "crypto/test_support.h"

namespace zkm {
namespace {

// Insecure, but a round is over after 2,048 OTs, and every message can be attacked in turn.
constexpr FerretParameters kTiny{.trees = 11, .secret_bits = 6, .depth = 6};
constexpr std::size_t kRound = (kTiny.trees - kTiny.reserved_trees()) * kTiny.leaf_count();
constexpr Block kDelta{0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f};

// Stand-ins for the bootstrap that send nothing, so the streams hold Ferret's messages alone.
struct DealtSender final : CotSender {
  [[nodiscard]] Block delta() const override { return claimed_delta; }
  void extend(std::span<Block> blocks) override {
    Prg({3, 0}).fill(blocks);
    for (Block& block : blocks) block = block.with_low_bit(false);
  }

  Block claimed_delta = kDelta;
};

struct DealtReceiver final : CotReceiver {
  void extend(std::span<Block> blocks) override {
    DealtSender().extend(blocks);
    Prg choices({4, 0});
    for (Block& block : blocks) block ^= kDelta.times(choices.next_block().low_bit());
  }
};

TestSession tiny_ferret(std::uint64_t expected_count, Block senders_delta = kDelta) {
  TestSession session;
  session.sender.make = [=](Channel& channel) {
    auto bootstrap = std::make_unique<DealtSender>();
    bootstrap->claimed_delta = senders_delta;
    return make_ferret_sender(channel, {1, 0}, expected_count, std::move(bootstrap), kTiny);
  };
  session.receiver.make = [=](Channel& channel) {
    return make_ferret_receiver(channel, {2, 0}, expected_count, std::make_unique<DealtReceiver>(),
                                kTiny);
  };
  return session;
}

TEST(Ferret, CorrelatesAcrossRoundsWhateverWasExpected) {
  const std::vector<std::size_t> sizes = {0,      1, 255,        256, 257, kRound - 769,
                                          kRound, 1, 5 * kRound, 0,   999};
  for (const std::uint64_t expected : {0, 1, 3000, 1 << 30}) {
    EXPECT_TRUE(tiny_ferret(expected).run(sizes).correlated()) << expected;
  }
}

TEST(Ferret, GivesTheSameOtsOnEveryTargetHoweverTheyAreAskedFor) {
  const TestSession whole = tiny_ferret(10'000).run({10'000});
  on_every_target([&] {
    const TestSession pieces = tiny_ferret(10'000).run({7, 4000, 993, 5000});
    EXPECT_EQ(pieces.sender.sent, whole.sender.sent);
    EXPECT_EQ(pieces.receiver.sent, whole.receiver.sent);
    EXPECT_EQ(pieces.receiver.blocks, whole.receiver.blocks);
  });
}

TEST(Ferret, GrowsOnlyTheTreesThatAreExpected) {
  const std::size_t full = tiny_ferret(kRound).run({1}).sender.sent.size();
  const std::size_t shorter = tiny_ferret(kRound - kTiny.leaf_count()).run({1}).sender.sent.size();
  EXPECT_EQ(full - shorter, kTiny.depth * kLanes * sizeof(Block));
}

TEST(Ferret, CatchesAChangeToAnyBlockThatTheSenderSends) {
  const std::size_t size = tiny_ferret(kRound).run({kRound}).sender.sent.size();
  for (std::size_t at = 0; at < size; at += sizeof(Block)) {
    TestSession session = tiny_ferret(kRound);
    session.sender.flips[at + (at / sizeof(Block) % sizeof(Block))] = std::byte{2};
    session.run({kRound});
    ASSERT_EQ(session.receiver.outcome, Outcome::kCaughtTheOther) << at;
    ASSERT_TRUE(session.receiver.got_nothing());
  }
}

TEST(Ferret, CatchesASenderWhoStartsCheatingInALaterRound) {
  TestSession session = tiny_ferret(2 * kRound);
  session.sender.flips[tiny_ferret(kRound).run({kRound}).sender.sent.size() + 100] = std::byte{2};
  session.run({kRound, kRound});
  EXPECT_EQ(session.receiver.outcome, Outcome::kCaughtTheOther);
  EXPECT_NE(session.receiver.blocks[kRound - 1], Block{});
  EXPECT_EQ(session.receiver.blocks[kRound], Block{});
}

TEST(Ferret, CatchesASenderWhoUsesAnotherDeltaThroughout) {
  const TestSession session = tiny_ferret(kRound, kDelta ^ Block{0, 1}).run({kRound});
  EXPECT_EQ(session.receiver.outcome, Outcome::kCaughtTheOther);
}

// Were the reply the bare sum, adding 1 to her masked weight would add delta to it.
TEST(Ferret, ALyingReceiverDoesNotLearnDelta) {
  const TestSession honest = tiny_ferret(kRound).run({kRound});
  TestSession lying = tiny_ferret(kRound);
  lying.receiver.flips[sizeof(Block)] = std::byte{1};
  lying.run({kRound});
  std::vector<std::byte> difference = honest.sender.sent;
  for (std::size_t i = 0; i < difference.size(); ++i) difference[i] ^= lying.sender.sent[i];
  EXPECT_NE(lying.sender.sent, honest.sender.sent);
  EXPECT_FALSE(std::ranges::contains_subrange(difference, bytes_of(kDelta)));
  EXPECT_EQ(lying.sender.blocks, honest.sender.blocks);
}

}  // namespace
}  // namespace zkm
