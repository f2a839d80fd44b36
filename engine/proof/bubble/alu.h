#pragma once

#include "proof/bubble/algebra.h"

namespace zkm::bubble {

// The sum, the difference and the product are not yet reduced mod 2^32; all are below 2^37.
struct AluOutputs {
  Share y;
  Share sum;
  Share difference;
  Share product;
  Share bits_xor;
  Share bits_and;
  Share bits_or;
  Share x_is_zero;
  Share y_top_bit;
  Share two_to_the_y;  // Only where x = y, as it is for POW2.
};

// The ALU of Figure 9: every operation at once, in the 64 OTs that decompose the two inputs.
// It proves that x is a word, and takes y from the prover as bits, for the caller to check.
//
// The figure carries the power through all 32 bits of y, though the top 27 can only clear it. The
// zero test of x, run from the top, has that answer already, which saves 27 field elements a cycle.
AluOutputs alu(auto& zk, Share x, auto&& honest_y) {
  constexpr unsigned kExponentBits = 5;
  const Share one = zk.one();

  std::array<Share, kWordBits> x_bits;
  Share is_zero = one;
  Share power;
  for (unsigned i = kWordBits; i-- > 0;) {
    const auto [bit_is_clear, still_zero] =
        times_choice(zk, [&](auto&) { return !bit_of(x.value(), i); }, one, is_zero);
    x_bits[i] = one - bit_is_clear;
    is_zero = still_zero;
    if (i == kExponentBits) power = is_zero;
  }
  zk.prove_zero(x - compose(x_bits), "the first operand is a word");

  std::array<Share, kWordBits> y_bits;
  std::array<Share, kWordBits> and_bits;
  Share shifted = x;  // 2^i · x mod 2^32
  Share product;
  for (unsigned i = 0; i < kWordBits; ++i) {
    const auto choice = [&](auto& advisor) { return bit_of(honest_y(advisor), i); };
    std::array terms{one, x_bits[i], shifted, Share()};
    if (i < kExponentBits) {
      terms[3] = power * Field40((1U << (1U << i)) - 1);
      zk.scale(choice, std::span(terms));
      power += terms[3];
    } else {
      zk.scale(choice, std::span(terms).template first<3>());
    }
    y_bits[i] = terms[0];
    and_bits[i] = terms[1];
    product += terms[2];
    shifted += shifted - (x_bits[kWordBits - 1 - i] * kTwoToThe32);
  }

  const Share y = compose(y_bits);
  const Share bits_and = compose(and_bits);
  return {.y = y,
          .sum = x + y,
          .difference = (one * kTwoToThe32) + x - y,
          .product = product,
          .bits_xor = x + y - bits_and - bits_and,
          .bits_and = bits_and,
          .bits_or = x + y - bits_and,
          .x_is_zero = is_zero,
          .y_top_bit = y_bits.back(),
          .two_to_the_y = power};
}

}  // namespace zkm::bubble
