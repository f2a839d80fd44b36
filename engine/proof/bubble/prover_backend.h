#pragma once

#include <string_view>
#include <utility>

#include "cache/bit_queue.h"
#include "crypto/cot.h"
#include "proof/bubble/algebra.h"
#include "proof/bubble/wire_format.h"

namespace zkm::bubble {

// The prover's halves of the sharings. Nothing here branches on a choice or on a correction, so a
// verifier who sends wrong ones sees no reaction; they only spoil the digest, which she keeps.
class ProverBackend {
 public:
  // `choices` is the extended witness, and must outlive this.
  ProverBackend(Channel& verifier, const BitQueue& choices, std::uint64_t expected_ots);

  static Share one() { return {}; }
  static void advise(auto&& /*step*/) {}

  template <std::size_t kWidth>
  [[gnu::always_inline]] void scale(auto&& /*choice*/, std::span<Share, kWidth> shares) {
    if (ot_in_frame_ == kFrameOts) [[unlikely]]
      start_frame();
    const auto pads = pads_.of<kWidth>(ot_in_frame_);
    const std::uint64_t chosen = choice_masks_[ot_in_frame_++];
    const std::byte* in = std::exchange(cursor_, cursor_ + (kWidth * kElementBytes));
    for (std::size_t i = 0; i < kWidth; ++i, in += kElementBytes) {
      std::uint64_t correction = 0;
      std::memcpy(&correction, in, sizeof correction);
      const Share traded = shares[i] + Field40::from_reduced(correction & kElementMask);
      shares[i] = Field40::from_reduced(traded.value() & chosen) - pads[i];
    }
  }

  void prove_zero(Share share, std::string_view /*constraint*/) { zeros_.add(share); }

  Digest finish() { return zeros_.finish(); }

 private:
  static constexpr std::uint64_t kElementMask = (std::uint64_t{1} << Field40::kBits) - 1;

  void start_frame();
  void derandomise_chunk(std::uint64_t first_ot);

  Channel& verifier_;
  const BitQueue& choices_;
  OtPads hash_;
  std::unique_ptr<CotReceiver> ots_;

  std::vector<Block> keys_;
  std::vector<Block> next_keys_;
  std::uint64_t ots_framed_ = 0;

  FramePads pads_;
  // All ones or all zeros. Read from memory, they give the compiler no reason to branch.
  std::array<std::uint64_t, kFrameOts> choice_masks_{};
  std::size_t ot_in_frame_ = kFrameOts;
  Frame frame_{};
  const std::byte* cursor_ = nullptr;

  ZeroDigest zeros_;
};

}  // namespace zkm::bubble
