#include "crypto/memory_channel.h"

#include <future>

#include "crypto/test_support.h"

namespace zkm {
namespace {

TEST(MemoryChannel, CarriesMoreThanItHolds) {
  const auto [near, far] = make_channel_pair(37);
  using Message = std::array<Block, 100>;
  const auto message = Prg({1, 0}).next<Message>();
  auto echo = std::async(std::launch::async, [&] {
    send_value(*far, receive_value<Message>(*far));
    far->flush();
  });
  send_value(*near, message);
  EXPECT_EQ(receive_value<Message>(*near), message);
  echo.get();
}

TEST(MemoryChannel, ClosingDeliversOnlyWhatWasFlushed) {
  auto [near, far] = make_channel_pair();
  send_value(*far, 1);
  far->flush();
  send_value(*far, 2);
  far.reset();
  EXPECT_EQ(receive_value<int>(*near), 1);
  EXPECT_THROW(receive_value<int>(*near), PeerClosed);
}

TEST(MemoryChannel, ClosingReleasesABlockedSender) {
  auto [near, far] = make_channel_pair(8);
  auto sending = std::async(std::launch::async, [&] { send_value(*near, Block{}); });
  receive_value<int>(*far);
  far.reset();
  EXPECT_THROW(sending.get(), PeerClosed);
}

}  // namespace
}  // namespace zkm
