#include "machine/hints.h"

#include <bit>
#include <cstdlib>

#include "machine/arithmetic.h"

namespace zkm {
namespace {

void set_division(std::vector<Word>& queue, Word dividend, Word divisor) {
  queue = {divisor == 0 ? 0 : dividend / divisor / 2,
           static_cast<Word>(std::bit_width(divisor | 1) - 1)};
}

Word magnitude(Word word) { return static_cast<Word>(std::abs(as_signed(word))); }

}  // namespace

void answer_hint(Word id, const std::array<Word, kRegisterCount>& registers,
                 std::vector<Word>& queue) {
  const Word x = registers[(id >> 8) % kRegisterCount];
  const Word y = registers[id % kRegisterCount];
  switch (static_cast<Hint>(id >> 24)) {
    case Hint::kShiftByConstant:
      queue = {x >> (id % 32)};
      break;
    case Hint::kShiftByRegister:
      queue = {x >> (y % 32)};
      break;
    case Hint::kDivideUnsigned:
      set_division(queue, x, y);
      break;
    case Hint::kDivideSigned:
      set_division(queue, magnitude(x), magnitude(y));
      break;
  }
}

}  // namespace zkm
