#pragma once

#include <array>
#include <utility>
#include <vector>

#include "machine/instruction.h"

namespace zkm {

// The oracles that lowerings call. Each is a pure function of the registers, so none is recorded,
// and its number names the operands, so none have to be moved first.
enum class Hint : std::uint8_t {
  kShiftByConstant = 0x80,  // R[x] >> y
  kShiftByRegister,         // R[x] >> (R[y] mod 32)
  kDivideUnsigned,          // floor(log2 R[y]), then half the quotient R[x] / R[y]
  kDivideSigned,            // ceil(log2 |R[y]|), then the magnitude of the quotient
};

constexpr Word hint_oracle(Hint hint, Register x, std::uint8_t y) {
  return Word{std::to_underlying(hint)} << 24 | Word{x} << 8 | y;
}

// Only an immediate names a hint, and code with extended instructions may not, as it may not name
// the scratch registers: it must run the same before and after lowering.
constexpr bool asks_for_hint(const Instruction& instruction) {
  const Word kind = instruction.immediate >> 24;
  return instruction.op == Op::kOracle && kind >= std::to_underlying(Hint::kShiftByConstant) &&
         kind <= std::to_underlying(Hint::kDivideSigned);
}

// Queues the answer of the hint's oracle `id`, with the next word last.
void answer_hint(Word id, const std::array<Word, kRegisterCount>& registers,
                 std::vector<Word>& queue);

}  // namespace zkm
