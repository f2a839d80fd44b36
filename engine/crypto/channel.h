#pragma once

#include <cstddef>
#include <span>
#include <stdexcept>

namespace zkm {

// The other party went away, stalled, or sent what no version of this program sends.
struct PeerError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct PeerClosed : PeerError {
  PeerClosed() : PeerError("the other party closed the connection") {}
};

// The other party failed a check that an honest one always passes.
struct CheatingDetected : PeerError {
  using PeerError::PeerError;
};

// An ordered stream of bytes to and from the other party. Failures throw PeerError.
class Channel {
 public:
  virtual ~Channel() = default;

  // May hold the bytes back until `flush` or the next `receive`.
  virtual void send(std::span<const std::byte> bytes) = 0;
  virtual void flush() = 0;
  // Fills all of `bytes`.
  virtual void receive(std::span<std::byte> bytes) = 0;
};

}  // namespace zkm
