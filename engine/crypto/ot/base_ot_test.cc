#include "crypto/ot/base_ot.h"

#include <future>
#include <set>

#include "crypto/memory_channel.h"
#include "crypto/test_support.h"

namespace zkm {
namespace {

using Point = std::array<std::uint8_t, 32>;
constexpr std::array<bool, 6> kChoices = {false, true, true, false, false, true};

TEST(BaseOt, ReceiverGetsTheChosenOneOfDistinctKeys) {
  const auto [to_receiver, to_sender] = make_channel_pair();
  auto sending = std::async(std::launch::async, [&] {
    Prg prg({1, 0});
    return send_base_ots(*to_receiver, prg, kChoices.size());
  });
  Prg prg({2, 0});
  const std::vector<Block> chosen = receive_base_ots(*to_sender, prg, kChoices);
  const auto pairs = sending.get();
  std::set<std::uint64_t> distinct;
  for (std::size_t i = 0; i < kChoices.size(); ++i) {
    EXPECT_EQ(chosen[i], pairs[i][kChoices[i]]);
    distinct.insert({pairs[i][0].low, pairs[i][1].low});
  }
  EXPECT_EQ(distinct.size(), 2 * kChoices.size());
}

TEST(BaseOt, RepeatedMessagesStillGiveDistinctKeys) {
  const auto [to_receiver, to_sender] = make_channel_pair();
  send_value(*to_sender, std::array<Point, 4>{});
  to_sender->flush();
  Prg prg({1, 0});
  const auto pairs = send_base_ots(*to_receiver, prg, 2);
  EXPECT_EQ((std::set{pairs[0][0].low, pairs[0][1].low, pairs[1][0].low, pairs[1][1].low}).size(),
            4);
}

TEST(BaseOt, ReceiverRefusesTheIdentityAndNonPoints) {
  for (const Point point : {Point{}, Point{1}}) {
    const auto [to_receiver, to_sender] = make_channel_pair();
    send_value(*to_receiver, point);
    to_receiver->flush();
    Prg prg({2, 0});
    EXPECT_THROW(receive_base_ots(*to_sender, prg, kChoices), CheatingDetected);
  }
}

TEST(BaseOt, SenderRefusesNonPoints) {
  const auto [to_receiver, to_sender] = make_channel_pair();
  send_value(*to_sender, std::array{Point{}, Point{1}});
  to_sender->flush();
  Prg prg({1, 0});
  EXPECT_THROW(send_base_ots(*to_receiver, prg, 1), CheatingDetected);
}

}  // namespace
}  // namespace zkm
