#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <stop_token>

#include "crypto/channel.h"
#include "machine/error.h"
#include "net/endpoint.h"

namespace zkm {

// A stop was requested on the token in TcpOptions.
struct Cancelled : std::runtime_error {
  Cancelled() : std::runtime_error("cancelled") {}
};

// Another program listens there.
struct PortTaken : InputError {
  using InputError::InputError;
};

struct TcpOptions {
  // Any thread may request a stop; the current or next wait or transfer then throws Cancelled.
  std::stop_token stop;
  // A party who neither sends nor takes a byte for this long has failed.
  std::chrono::milliseconds silence_limit = std::chrono::seconds(60);
  // How long `connect` keeps trying while nobody listens.
  std::chrono::milliseconds connect_limit = std::chrono::seconds(5);
};

// Destroying it closes the connection, and drops what was not flushed.
class TcpChannel : public Channel {
 public:
  // What has passed through `send` and `receive`. Any thread may ask.
  [[nodiscard]] virtual std::uint64_t bytes_sent() const = 0;
  [[nodiscard]] virtual std::uint64_t bytes_received() const = 0;
};

class Listener {
 public:
  // Port 0 picks a free one. Throws PortTaken, or InputError for an address that cannot be used.
  explicit Listener(const Endpoint& endpoint);
  Listener(Listener&&) noexcept;
  Listener& operator=(Listener&&) noexcept;
  ~Listener();

  // With the port that was picked.
  [[nodiscard]] Endpoint endpoint() const;
  // Waits for the other party until a stop is requested: a person may be slow to start her.
  std::unique_ptr<TcpChannel> accept(const TcpOptions& options = {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Throws PeerError if nobody listens there.
std::unique_ptr<TcpChannel> connect(const Endpoint& endpoint, const TcpOptions& options = {});

}  // namespace zkm
