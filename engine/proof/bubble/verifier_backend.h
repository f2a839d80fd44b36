#pragma once

#include <functional>
#include <string_view>
#include <utility>

#include "crypto/cot.h"
#include "crypto/prg.h"
#include "proof/bubble/algebra.h"
#include "proof/bubble/wire_format.h"

namespace zkm::bubble {

// The verifier's halves of the sharings. All that he does follows from `seed` and what he receives.
class VerifierBackend {
 public:
  VerifierBackend(Channel& prover, Block seed, std::uint64_t expected_ots,
                  std::function<void()> on_chunk);

  [[nodiscard]] Share one() const { return delta_; }
  static void advise(auto&& /*step*/) {}

  // Appendix B. His new share is the pad that a prover who chose 0 holds. The correction lets one
  // who chose 1, and so holds the other pad, trade his old share for it.
  template <std::size_t kWidth>
  [[gnu::always_inline]] void scale(auto&& /*choice*/, std::span<Share, kWidth> shares) {
    if (ot_in_frame_ == kFrameOts) [[unlikely]]
      start_frame();
    const auto if_zero = pads_if_zero_.of<kWidth>(ot_in_frame_);
    const auto if_one = pads_if_one_.of<kWidth>(ot_in_frame_);
    ++ot_in_frame_;
    std::byte* out = std::exchange(cursor_, cursor_ + (kWidth * kElementBytes));
    for (std::size_t i = 0; i < kWidth; ++i, out += kElementBytes) {
      const std::uint64_t correction = (shares[i] + (if_one[i] - if_zero[i])).value();
      std::memcpy(out, &correction, sizeof correction);
      shares[i] = if_zero[i];
    }
  }

  void prove_zero(Share share, std::string_view /*constraint*/) { zeros_.add(-share); }

  // The digest that the prover must match.
  Digest finish();

 private:
  void start_frame();
  void send_frame();
  void start_chunk();

  Channel& prover_;
  std::function<void()> on_chunk_;
  Prg randomness_;
  Field40 delta_;
  OtPads hash_;
  std::unique_ptr<CotSender> ots_;

  std::vector<Block> keys_;
  std::vector<Block> next_keys_;
  Flips flips_{};
  std::uint64_t ots_framed_ = 0;

  FramePads pads_if_zero_;
  FramePads pads_if_one_;
  std::size_t ot_in_frame_ = kFrameOts;
  Frame frame_{};
  std::byte* cursor_ = frame_.data();

  ZeroDigest zeros_;
};

}  // namespace zkm::bubble
