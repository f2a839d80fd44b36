#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <future>
#include <map>
#include <numeric>
#include <vector>

#include "crypto/bytes.h"
#include "crypto/cot.h"
#include "crypto/memory_channel.h"

namespace zkm {

enum class Outcome : std::uint8_t { kFinished, kCaughtTheOther, kAbandoned };

// One side of a session: how it behaves, and afterwards what it saw.
template <typename Role>
struct TestParty {
  std::function<std::unique_ptr<Role>(Channel&)> make;
  // To cheat: what to add to the byte at each position of the stream that this party sends.
  std::map<std::size_t, std::byte> flips;

  Outcome outcome = Outcome::kFinished;
  std::vector<std::byte> sent;
  std::vector<Block> blocks;
  Block delta;

  void run(std::unique_ptr<Channel> end, const std::vector<std::size_t>& sizes) {
    Tap tap(*this, std::move(end));
    blocks.assign(std::reduce(sizes.begin(), sizes.end()), Block{});
    const std::unique_ptr<Role> role = make(tap);
    if constexpr (std::same_as<Role, CotSender>) delta = role->delta();
    try {
      std::size_t done = 0;
      for (const std::size_t size : sizes) {
        role->extend(std::span(blocks).subspan(done, size));
        done += size;
      }
    } catch (const CheatingDetected&) {
      outcome = Outcome::kCaughtTheOther;
    } catch (const PeerClosed&) {
      outcome = Outcome::kAbandoned;
    }
  }

  [[nodiscard]] bool got_nothing() const {
    return std::ranges::all_of(blocks, [](Block block) { return block == Block{}; });
  }

 private:
  struct Tap final : Channel {
    Tap(TestParty& owner, std::unique_ptr<Channel> channel)
        : party(owner), end(std::move(channel)) {}

    void send(std::span<const std::byte> bytes) override {
      const std::size_t start = party.sent.size();
      party.sent.insert(party.sent.end(), bytes.begin(), bytes.end());
      for (const auto [at, flip] : party.flips) {
        if (at >= start && at < party.sent.size()) party.sent[at] ^= flip;
      }
      end->send(std::span(party.sent).subspan(start));
    }
    void flush() override { end->flush(); }
    void receive(std::span<std::byte> bytes) override { end->receive(bytes); }

    TestParty& party;
    std::unique_ptr<Channel> end;
  };
};

struct TestSession {
  TestParty<CotSender> sender;
  TestParty<CotReceiver> receiver;

  // Both parties call `extend` with each of these sizes.
  TestSession& run(const std::vector<std::size_t>& sizes) {
    auto [to_receiver, to_sender] = make_channel_pair();
    auto sending =
        std::async(std::launch::async, [&] { sender.run(std::move(to_receiver), sizes); });
    receiver.run(std::move(to_sender), sizes);
    sending.get();
    return *this;
  }

  [[nodiscard]] std::vector<bool> choices() const {
    std::vector<bool> bits;
    bits.reserve(receiver.blocks.size());
    for (const Block block : receiver.blocks) bits.push_back(block.low_bit());
    return bits;
  }

  [[nodiscard]] testing::AssertionResult correlated() const {
    if (sender.outcome != Outcome::kFinished || receiver.outcome != Outcome::kFinished) {
      return testing::AssertionFailure() << "a party gave up";
    }
    if (!sender.delta.low_bit()) return testing::AssertionFailure() << "delta is even";
    for (std::size_t i = 0; i < sender.blocks.size(); ++i) {
      const Block hers = receiver.blocks[i];
      if (hers != (sender.blocks[i] ^ sender.delta.times(hers.low_bit()))) {
        return testing::AssertionFailure() << "OT " << i << " is wrong";
      }
    }
    return testing::AssertionSuccess();
  }
};

}  // namespace zkm
