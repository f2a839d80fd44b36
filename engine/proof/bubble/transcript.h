#pragma once

#include <algorithm>
#include <deque>

#include "crypto/channel.h"
#include "crypto/prg.h"
#include "crypto/transcript_hash.h"

namespace zkm::bubble {

// The prover's channel during the first pass. It keeps what she sends, which is little, and a keyed
// hash of what she receives, so that she can later play the verifier's part herself and compare.
class Transcript : public Channel {
 public:
  explicit Transcript(Channel& verifier) : verifier_(verifier), received_(key_) {}

  void send(std::span<const std::byte> bytes) override {
    sent_.insert(sent_.end(), bytes.begin(), bytes.end());
    verifier_.send(bytes);
  }
  void flush() override { verifier_.flush(); }
  void receive(std::span<std::byte> bytes) override {
    verifier_.receive(bytes);
    received_.update(bytes);
  }

  // Whether `verifier(channel)`, hearing what she sent, sends exactly what she received.
  bool is_explained_by(auto&& verifier) {
    Replay replay(sent_, key_);
    try {
      verifier(replay);
    } catch (const CheatingDetected&) {
      return false;
    }
    return sent_.empty() && replay.hash.finish() == received_.finish();
  }

 private:
  struct Replay : Channel {
    Replay(std::deque<std::byte>& heard, Block key) : unread(heard), hash(key) {}

    void send(std::span<const std::byte> bytes) override { hash.update(bytes); }
    void flush() override {}
    void receive(std::span<std::byte> bytes) override {
      if (bytes.size() > unread.size())
        throw CheatingDetected("the replay asks for more than was sent");
      const auto end = unread.begin() + static_cast<std::ptrdiff_t>(bytes.size());
      std::copy(unread.begin(), end, bytes.begin());
      unread.erase(unread.begin(), end);
    }

    std::deque<std::byte>& unread;
    TranscriptHash hash;
  };

  Channel& verifier_;
  Block key_ = random_seed();
  TranscriptHash received_;
  std::deque<std::byte> sent_;
};

}  // namespace zkm::bubble
