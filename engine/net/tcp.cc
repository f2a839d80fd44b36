#include "net/tcp.h"

#include <fcntl.h>

#include <algorithm>
#include <atomic>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <format>
#include <optional>
#include <tuple>
#include <vector>

namespace zkm {
namespace {

namespace asio = boost::asio;
using Tcp = asio::ip::tcp;
using Clock = std::chrono::steady_clock;
using ErrorCode = boost::system::error_code;

constexpr std::size_t kBufferSize = 1 << 16;
constexpr std::chrono::milliseconds kRetryInterval(20);

Tcp::endpoint to_asio(const Endpoint& endpoint) {
  // An Endpoint need not have come from the parser, which holds the loopback rule.
  const Endpoint checked = parse_endpoint(to_string(endpoint));
  return {asio::ip::make_address(checked.host), checked.port};
}

// A child process that inherited a socket would keep it open after we are gone.
void keep_from_children(int descriptor) { fcntl(descriptor, F_SETFD, FD_CLOEXEC); }

void throw_if_cancelled(const std::stop_token& stop) {
  if (stop.stop_requested()) throw Cancelled();
}

// Runs the one operation that `start` begins on `object`, and withdraws it at the deadline, which
// gives operation_aborted.
template <typename Object, typename Start>
ErrorCode await(asio::io_context& io, Object& object, const std::stop_token& stop,
                Clock::time_point deadline, Start start) {
  std::optional<ErrorCode> result;
  start([&result](ErrorCode error) { result = error; });
  io.restart();
  {
    const std::stop_callback interrupt(stop, [&io] { io.stop(); });
    io.run_until(deadline);
  }
  if (!result) {
    object.cancel();
    io.restart();
    io.run();
  }
  throw_if_cancelled(stop);
  return *result;
}

class SocketChannel final : public TcpChannel {
 public:
  explicit SocketChannel(TcpOptions options) : options_(std::move(options)) {
    unsent_.reserve(kBufferSize);
  }

  Tcp::socket& socket() { return socket_; }

  void connect(const Endpoint& endpoint) {
    const Tcp::endpoint address = to_asio(endpoint);
    const Clock::time_point deadline = Clock::now() + options_.connect_limit;
    asio::steady_timer pause(io_);
    while (true) {
      ErrorCode error = await(io_, socket_, options_.stop, Clock::now() + options_.silence_limit,
                              [&](auto done) { socket_.async_connect(address, done); });
      // While nobody listens, the system may give us that very port, and connect us to ourselves.
      if (!error && socket_.local_endpoint() == address) error = asio::error::connection_refused;
      if (!error) return;
      if (error != asio::error::connection_refused) {
        throw PeerError(
            std::format("cannot connect to {}: {}", to_string(endpoint), error.message()));
      }
      if (Clock::now() >= deadline) {
        throw PeerError(std::format("nobody is listening on {}", to_string(endpoint)));
      }
      socket_.close();
      pause.expires_after(kRetryInterval);
      std::ignore =
          await(io_, pause, options_.stop, deadline, [&](auto done) { pause.async_wait(done); });
    }
  }

  void configure() {
    keep_from_children(socket_.native_handle());
    socket_.non_blocking(true);
    socket_.set_option(Tcp::no_delay(true));
  }

  void send(std::span<const std::byte> bytes) override {
    count(bytes_sent_, bytes.size());
    if (unsent_.size() + bytes.size() > kBufferSize) flush();
    if (bytes.size() >= kBufferSize) {
      write(bytes);
    } else {
      unsent_.insert(unsent_.end(), bytes.begin(), bytes.end());
    }
  }

  void flush() override {
    write(unsent_);
    unsent_.clear();
  }

  void receive(std::span<std::byte> bytes) override {
    flush();
    for (std::span<std::byte> rest = bytes; !rest.empty();) {
      if (unread_.empty() && rest.size() >= kBufferSize) {
        rest = rest.subspan(read_some(rest));
        continue;
      }
      if (unread_.empty()) unread_ = std::span(inbox_).first(read_some(inbox_));
      const std::size_t size = std::min(unread_.size(), rest.size());
      std::copy_n(unread_.begin(), size, rest.begin());
      unread_ = unread_.subspan(size);
      rest = rest.subspan(size);
    }
    count(bytes_received_, bytes.size());
  }

  [[nodiscard]] std::uint64_t bytes_sent() const override { return bytes_sent_; }
  [[nodiscard]] std::uint64_t bytes_received() const override { return bytes_received_; }

 private:
  // One thread writes a counter, so it needs no locked instruction.
  static void count(std::atomic<std::uint64_t>& counter, std::size_t bytes) {
    counter.store(counter.load(std::memory_order_relaxed) + bytes, std::memory_order_relaxed);
  }

  void write(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
      bytes = bytes.subspan(transfer(Tcp::socket::wait_write, [&](ErrorCode& error) {
        return socket_.write_some(asio::buffer(bytes.data(), bytes.size()), error);
      }));
    }
  }

  std::size_t read_some(std::span<std::byte> bytes) {
    return transfer(Tcp::socket::wait_read, [&](ErrorCode& error) {
      return socket_.read_some(asio::buffer(bytes.data(), bytes.size()), error);
    });
  }

  // Tries first and waits only if it must: a busy stream then costs one system call a transfer.
  template <typename Attempt>
  std::size_t transfer(Tcp::socket::wait_type readiness, Attempt attempt) {
    throw_if_cancelled(options_.stop);
    ErrorCode error;
    do {
      const std::size_t size = attempt(error);
      if (!error) return size;
      if (error != asio::error::would_block) break;
      error = await(io_, socket_, options_.stop, Clock::now() + options_.silence_limit,
                    [&](auto done) { socket_.async_wait(readiness, done); });
    } while (!error);
    fail(error);
  }

  [[noreturn]] void fail(const ErrorCode& error) const {
    if (error == asio::error::eof || error == asio::error::connection_reset ||
        error == asio::error::broken_pipe) {
      throw PeerClosed();
    }
    if (error == asio::error::operation_aborted) {
      throw PeerError(std::format("the other party did not respond for {} s",
                                  std::chrono::duration<double>(options_.silence_limit).count()));
    }
    throw PeerError("the connection failed: " + error.message());
  }

  TcpOptions options_;
  asio::io_context io_;
  Tcp::socket socket_{io_};
  std::vector<std::byte> unsent_;
  std::vector<std::byte> inbox_ = std::vector<std::byte>(kBufferSize);
  std::span<const std::byte> unread_;  // Within `inbox_`.
  std::atomic<std::uint64_t> bytes_sent_ = 0;
  std::atomic<std::uint64_t> bytes_received_ = 0;
};

}  // namespace

struct Listener::State {
  asio::io_context io;
  Tcp::acceptor acceptor{io};
};

Listener::Listener(const Endpoint& endpoint) : state_(std::make_unique<State>()) {
  try {
    state_->acceptor = Tcp::acceptor(state_->io, to_asio(endpoint));
  } catch (const boost::system::system_error& error) {
    const std::string failure = "cannot listen on " + to_string(endpoint);
    if (error.code() == asio::error::address_in_use) {
      throw PortTaken(failure + ": the port is taken; choose another, or 0 for any free one");
    }
    throw InputError(failure + ": " + error.code().message());
  }
  keep_from_children(state_->acceptor.native_handle());
}

Listener::Listener(Listener&&) noexcept = default;
Listener& Listener::operator=(Listener&&) noexcept = default;
Listener::~Listener() = default;

Endpoint Listener::endpoint() const {
  const Tcp::endpoint local = state_->acceptor.local_endpoint();
  return {local.address().to_string(), local.port()};
}

std::unique_ptr<TcpChannel> Listener::accept(const TcpOptions& options) {
  auto channel = std::make_unique<SocketChannel>(options);
  const ErrorCode error =
      await(state_->io, state_->acceptor, options.stop, Clock::time_point::max(),
            [&](auto done) { state_->acceptor.async_accept(channel->socket(), done); });
  if (error) throw PeerError("cannot accept a connection: " + error.message());
  channel->configure();
  return channel;
}

std::unique_ptr<TcpChannel> connect(const Endpoint& endpoint, const TcpOptions& options) {
  auto channel = std::make_unique<SocketChannel>(options);
  channel->connect(endpoint);
  channel->configure();
  return channel;
}

}  // namespace zkm
