#include "crypto/cot.h"

#include <cmath>

#include "crypto/hash.h"
#include "crypto/ot/test_session.h"
#include "crypto/test_support.h"

namespace zkm {
namespace {

constexpr Block kSenderSeed{1, 0};
constexpr std::size_t kFew = 1000;      // IKNP alone serves these,
constexpr std::size_t kMany = 400'000;  // and these take a short round of Ferret.

TestSession session_for(std::uint64_t expected_count, Block sender_seed = kSenderSeed) {
  TestSession session;
  session.sender.make = [=](Channel& channel) {
    return make_cot_sender(channel, sender_seed, expected_count);
  };
  session.receiver.make = [=](Channel& channel) {
    return make_cot_receiver(channel, {2, 0}, expected_count);
  };
  return session;
}

TEST(Cot, CorrelatesWithBalancedChoicesAcrossFullRounds) {
  constexpr std::size_t kCount = 3'300'000;
  TestSession session = session_for(kCount);
  session.run({1, 65'536, 4095, kCount - 69'632, 10'001});
  EXPECT_TRUE(session.correlated());
  const std::vector<bool> choices = session.choices();
  // Neighbours are in different lanes, and a lane's next OT is four further on.
  for (const std::size_t distance : {1, 2, 3, 4, 4096}) {
    double changes = 0;
    for (std::size_t i = 0; i < kCount; ++i) changes += choices[i] != choices[i + distance] ? 1 : 0;
    EXPECT_NEAR(changes, kCount / 2.0, 3 * std::sqrt(kCount)) << distance;
  }
}

TEST(Cot, AFewOtsCostLittle) {
  TestSession session = session_for(kFew);
  EXPECT_TRUE(session.run({kFew}).correlated());
  EXPECT_LT(session.sender.sent.size() + session.receiver.sent.size(), 32'000);
}

TEST(Cot, ChoicesDoNotDependOnTheSender) {
  for (const std::size_t count : {kFew, kMany}) {
    EXPECT_TRUE(session_for(count).run({count}).choices() ==
                session_for(count, {9, 9}).run({count}).choices());
  }
}

TEST(Cot, TheSenderCanBeReplayedFromHisSeed) {
  const std::vector<std::size_t> sizes = {kMany, 5000};
  const TestSession live = session_for(kMany).run(sizes);

  auto [to_receiver, recording] = make_channel_pair(live.receiver.sent.size());
  recording->send(live.receiver.sent);
  recording->flush();
  TestParty<CotSender> replay = session_for(kMany).sender;
  replay.run(std::move(to_receiver), sizes);
  EXPECT_TRUE(replay.sent == live.sender.sent);
  EXPECT_TRUE(replay.blocks == live.sender.blocks);
}

TEST(Cot, LeavesTheChannelFreeBetweenCalls) {
  const auto take_turns = [](auto& party, Channel& channel) {
    std::vector<Block> blocks(kMany / 2);
    for (int call = 0; call < 4; ++call) {
      party.extend(blocks);
      send_value(channel, call);
      EXPECT_EQ(receive_value<int>(channel), call);
    }
  };
  const auto [to_receiver, to_sender] = make_channel_pair(4096);
  auto sending = std::async(std::launch::async, [&] {
    take_turns(*make_cot_sender(*to_receiver, kSenderSeed, kMany), *to_receiver);
  });
  take_turns(*make_cot_receiver(*to_sender, {2, 0}, kMany), *to_sender);
  sending.get();
}

// A change to this digest is a change of protocol, which two versions cannot speak to each other.
TEST(Cot, SeededBytesArePinned) {
  const TestSession session = session_for(kMany).run({kMany, 5000});
  const Digest digest = Sha256()
                            .update(session.sender.sent)
                            .update(session.receiver.sent)
                            .update(std::as_bytes(std::span(session.receiver.blocks)))
                            .finish();
  EXPECT_EQ(to_hex(digest), "2abc0d945e6fc50dd17f9317e10044054bda9698b43fc0ff6d12e6b522cdda91");
}

}  // namespace
}  // namespace zkm
