#pragma once

#include <cstdint>

#include "machine/word.h"

namespace zkm {

constexpr std::int64_t as_signed(Word word) { return static_cast<std::int32_t>(word); }
constexpr Word high_word(std::uint64_t product) { return static_cast<Word>(product >> 32); }

// Division as RISC-V defines it. In 64 bits, the most negative word divided by -1 needs no case.
constexpr Word divide(std::int64_t x, std::int64_t y) {
  return y == 0 ? ~Word{0} : static_cast<Word>(x / y);
}
constexpr Word remainder_of(std::int64_t x, std::int64_t y) {
  return static_cast<Word>(y == 0 ? x : x % y);
}

}  // namespace zkm
