#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "crypto/block.h"
#include "crypto/channel.h"

namespace zkm {

// Random correlated oblivious transfer, secure against a malicious party on either side.
// For each OT, receiver's block = sender's block ^ choice * delta. The low bit of delta is 1 and
// that of the sender's block is 0, so the receiver's random choice is the low bit of her block.
//
// Both parties call `extend` with the same sizes. Every message is sent, flushed and consumed
// inside the matching call, so the channel is free between calls. A failed consistency check
// throws CheatingDetected before any OT that it covers is handed out. After any exception
// the object must not be used again.
class CotSender {
 public:
  virtual ~CotSender() = default;

  [[nodiscard]] virtual Block delta() const = 0;
  virtual void extend(std::span<Block> blocks) = 0;
};

class CotReceiver {
 public:
  virtual ~CotReceiver() = default;

  virtual void extend(std::span<Block> blocks) = 0;
};

// Neither touches the channel before its first `extend`. Both parties give the same
// `expected_count`, which only sizes the work: they may take more OTs or fewer.
//
// All that the sender does is a function of his seed and the bytes that he receives, so whoever
// learns the seed can replay him. The receiver's choices are a function of her seed alone.
std::unique_ptr<CotSender> make_cot_sender(Channel& receiver, Block seed,
                                           std::uint64_t expected_count);
std::unique_ptr<CotReceiver> make_cot_receiver(Channel& sender, Block seed,
                                               std::uint64_t expected_count);

}  // namespace zkm
