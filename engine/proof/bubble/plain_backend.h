#pragma once

#include <string_view>

#include "proof/bubble/advisor.h"
#include "proof/bubble/algebra.h"

namespace zkm::bubble {

// Runs the circuit on the values themselves. That yields the extended witness of appendix D: every
// choice of the prover's, settled before she connects.
class PlainBackend {
 public:
  explicit PlainBackend(Advisor advice) : advisor(std::move(advice)) {}

  static Share one() { return Share(1); }
  void advise(auto&& step) { step(advisor); }

  template <std::size_t kWidth>
  [[gnu::always_inline]] void scale(auto&& choice, std::span<Share, kWidth> shares) {
    const bool bit = choice(advisor);
    choices.push(bit);
    for (Share& share : shares) share = share.times(bit);
  }

  void prove_zero(Share share, std::string_view constraint) {
    if (share != Share() && failed.empty()) failed = constraint;
  }

  Advisor advisor;
  BitQueue choices;
  std::string_view failed;  // The first constraint that did not hold.
};

}  // namespace zkm::bubble
