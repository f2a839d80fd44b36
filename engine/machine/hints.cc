#include "machine/hints.h"

#include <bit>
#include <cstdlib>

#include "machine/arithmetic.h"

namespace zkm {
namespace {

Word width(Word word) { return static_cast<Word>(std::bit_width(word)); }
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
      queue = {divide(x, y) >> 1, width(y >> 1)};
      break;
    case Hint::kDivideSigned:
      queue = {magnitude(divide(as_signed(x), as_signed(y))), y == 0 ? 0 : width(magnitude(y) - 1)};
      break;
  }
}

}  // namespace zkm
