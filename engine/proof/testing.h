#pragma once

#include <functional>
#include <future>
#include <optional>

#include "crypto/memory_channel.h"

namespace zkm::testing {

// One party's end of a channel. It counts what she sends, and may spoil one byte of it.
class Wire : public Channel {
 public:
  explicit Wire(std::unique_ptr<Channel> end) : end_(std::move(end)) {}

  void send(std::span<const std::byte> bytes) override {
    std::vector<std::byte> copy(bytes.begin(), bytes.end());
    if (spoiled && *spoiled - sent < copy.size()) copy[*spoiled - sent] ^= std::byte{2};
    sent += copy.size();
    end_->send(copy);
  }
  void flush() override { end_->flush(); }
  void receive(std::span<std::byte> bytes) override { end_->receive(bytes); }
  void close() { end_.reset(); }

  std::optional<std::uint64_t> spoiled;
  std::uint64_t sent = 0;

 private:
  std::unique_ptr<Channel> end_;
};

// Two parties on two threads. Each closes its end when it returns or throws.
struct Meeting {
  template <class Prover, class Verifier>
  auto hold(Prover prover, Verifier verifier) {
    const auto start = [](auto party, Wire& wire) {
      return std::async(std::launch::async, [party, &wire] {
        const std::shared_ptr<Wire> closer(&wire, std::mem_fn(&Wire::close));
        return party(wire);
      });
    };
    auto results = std::pair(start(prover, provers), start(verifier, verifiers));
    results.first.wait();
    results.second.wait();
    return results;
  }

  decltype(make_channel_pair()) ends = make_channel_pair();
  Wire provers{std::move(ends.first)};
  Wire verifiers{std::move(ends.second)};
};

}  // namespace zkm::testing
