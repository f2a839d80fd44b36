#include "net/tcp.h"

#include <gmock/gmock.h>

#include <future>
#include <thread>
#include <vector>

#include "crypto/bytes.h"
#include "crypto/prg.h"

namespace zkm {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

Endpoint any_port() { return {"127.0.0.1", 0}; }

struct Link {
  explicit Link(const TcpOptions& options = {})
      : near(connect(listener.endpoint(), options)), far(listener.accept()) {}

  Listener listener{any_port()};
  std::unique_ptr<TcpChannel> near;
  std::unique_ptr<TcpChannel> far;
};

void send_forever(Channel& channel) {
  const std::vector<std::byte> bytes(1 << 20);
  while (true) channel.send(bytes);
}

std::jthread stop_soon(std::stop_source& source) {
  return std::jthread([&source] {
    std::this_thread::sleep_for(20ms);
    source.request_stop();
  });
}

TEST(Tcp, CarriesAndCountsBytesHoweverTheyAreSplit) {
  std::vector<std::byte> sent(20'000'003);
  Prg({1, 0}).fill(sent);
  const auto in_pieces = [](std::span<std::byte> rest, Prg prg, auto transfer) {
    while (!rest.empty()) {
      const std::size_t most = std::size_t{1} << (prg.next_u64() % 20);
      const std::size_t size = std::min<std::size_t>(rest.size(), prg.next_u64() % most);
      transfer(rest.first(size));
      rest = rest.subspan(size);
    }
  };
  const Link link;
  auto sending = std::async(std::launch::async, [&] {
    in_pieces(sent, Prg({2, 0}), [&](auto piece) { link.near->send(piece); });
    link.near->flush();
  });
  std::vector<std::byte> received(sent.size());
  in_pieces(received, Prg({3, 0}), [&](auto piece) { link.far->receive(piece); });
  sending.get();
  EXPECT_TRUE(received == sent);
  EXPECT_EQ(link.near->bytes_sent(), sent.size());
  EXPECT_EQ(link.near->bytes_received(), 0);
  EXPECT_EQ(link.far->bytes_received(), sent.size());
}

TEST(Tcp, ReceivingFlushes) {
  const Link link;
  const std::jthread echo([&] {
    send_value(*link.far, receive_value<int>(*link.far) + 1);
    link.far->flush();
  });
  send_value(*link.near, 41);
  EXPECT_EQ(receive_value<int>(*link.near), 42);
}

TEST(Tcp, DeliversWhatWasFlushedAndThenReportsTheClose) {
  Link link;
  send_value(*link.far, 7);
  link.far->flush();
  link.far.reset();
  EXPECT_EQ(receive_value<int>(*link.near), 7);
  EXPECT_THROW(receive_value<int>(*link.near), PeerClosed);
  // The second of these would raise SIGPIPE.
  EXPECT_THROW(send_forever(*link.near), PeerClosed);
  EXPECT_THROW(send_forever(*link.near), PeerClosed);
}

TEST(Tcp, GivesUpOnASilentParty) {
  const Link link({.silence_limit = 50ms});
  const auto gives_up = ThrowsMessage<PeerError>(HasSubstr("did not respond for 0.05 s"));
  EXPECT_THAT([&] { receive_value<int>(*link.near); }, gives_up);
  EXPECT_THAT([&] { send_forever(*link.near); }, gives_up);
}

TEST(Tcp, CancelsAWaitFromAnotherThread) {
  std::stop_source source;
  const Link link({.stop = source.get_token()});
  const std::jthread stopper = stop_soon(source);
  EXPECT_THROW(receive_value<int>(*link.near), Cancelled);
  EXPECT_THROW(send_forever(*link.near), Cancelled);
}

TEST(Tcp, CancelsAcceptAndStillListens) {
  std::stop_source source;
  Listener listener(any_port());
  const std::jthread stopper = stop_soon(source);
  EXPECT_THROW(listener.accept({.stop = source.get_token()}), Cancelled);
  EXPECT_THROW(listener.accept({.stop = source.get_token()}), Cancelled);
  const auto near = connect(listener.endpoint());
  EXPECT_NE(listener.accept(), nullptr);
}

TEST(Tcp, ReportsATakenPort) {
  const Listener first(any_port());
  EXPECT_THAT([&] { Listener{first.endpoint()}; },
              ThrowsMessage<PortTaken>(HasSubstr(to_string(first.endpoint()))));
}

// The port stays bound by a connection, so no other program is given it, but nobody listens there.
class TcpWithoutListener : public testing::Test {
 protected:
  TcpWithoutListener() { link.listener = Listener(any_port()); }

  Link link;
  Endpoint vacant = link.listener.endpoint();
};

TEST_F(TcpWithoutListener, ConnectWaitsForALateListener) {
  auto connecting = std::async(std::launch::async, [&] { return connect(vacant); });
  std::this_thread::sleep_for(50ms);
  const Listener late(vacant);
  EXPECT_NE(connecting.get(), nullptr);
}

TEST_F(TcpWithoutListener, ConnectGivesUp) {
  EXPECT_THAT([&] { connect(vacant, {.connect_limit = 50ms}); },
              ThrowsMessage<PeerError>(HasSubstr("nobody is listening on " + to_string(vacant))));
}

TEST_F(TcpWithoutListener, ConnectCanBeCancelled) {
  std::stop_source source;
  const std::jthread stopper = stop_soon(source);
  EXPECT_THROW(connect(vacant, {.stop = source.get_token(), .connect_limit = 1h}), Cancelled);
}

}  // namespace
}  // namespace zkm
