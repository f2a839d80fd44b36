#include "assembler/lowering_arithmetic.h"

#include "machine/hints.h"

namespace zkm::lowering {
namespace {

using enum Op;

constexpr Word kLowHalf = 0xffff;

// Takes a hint whose low 32 - amount bits are proved to be x >> amount. Its other bits are free.
void hint_shift(Sequence& out, Register hint, Register x, Word amount, Register spare) {
  out.oracle(hint_oracle(Hint::kShiftByConstant, x, amount));
  out.input(hint);
  out.emit(kMul, spare, hint, constant(1U << amount));
  out.emit(kXor, spare, spare, x);
  out.emit(kAnd, spare, spare, constant(~0U << amount));
  out.require_zero(spare);
}

// The same for 16 bits where no register is spare; `x` is used up. Multiplying by 65536 would lose
// the hint, but 65537 is odd, so that product can be undone.
void hint_half_in_place(Sequence& out, Register hint, Register x) {
  constexpr Word kInverseOf65537 = 0xffff0001;
  out.oracle(hint_oracle(Hint::kShiftByConstant, x, 16));
  out.input(hint);
  out.emit(kAdd, x, x, hint);
  out.emit(kMul, hint, hint, constant(65537));
  out.emit(kSub, x, x, hint);
  out.emit(kAnd, x, x, constant(~kLowHalf));
  out.require_zero(x);
  out.emit(kMul, hint, hint, constant(kInverseOf65537));
}

// target ← a word whose low half is the high half of x.
void hint_half(Sequence& out, Register target, Operand x, Register spare) {
  if (x.is_constant) return out.move(target, constant(x.value >> 16));
  if (x.is(spare)) return hint_half_in_place(out, target, spare);
  hint_shift(out, target, x.as_register(), 16, spare);
}

void low_half(Sequence& out, Register half, Operand x) {
  if (x.is_constant) return out.move(half, constant(x.value & kLowHalf));
  out.emit(kAnd, half, x.as_register(), constant(kLowHalf));
}

void shift_right_by_constant(Sequence& out, Register target, Register x, Word amount,
                             bool is_signed) {
  if (amount == 0) return out.move(target, x);
  if (amount == 31) {
    out.msb(target, x);
    if (is_signed) out.emit(kMul, target, target, constant(~0U));
    return;
  }
  hint_shift(out, kP, x, amount, kQ);
  keep_low_bits(out, target, kP, 32 - amount, is_signed);
}

// target ← -1 if x is negative, else 1.
void sign_of(Sequence& out, Register target, Register x) {
  out.msb(target, x);
  out.emit(kMul, target, target, constant(-2U));
  out.emit(kAdd, target, target, constant(1));
}

void magnitude(Sequence& out, Register target, Operand x) {
  sign_of(out, target, out.in_register(x, target));
  out.emit(kMul, target, target, x);
}

// Halts if kP is 1, except in a division by zero, which has no small remainder.
void require_small_remainder(Sequence& out, Operand y) {
  out.emit(kMul, kP, kP, y);
  out.require_zero(kP);
}

// kR ← x / y, signed, unless y is zero. The hints are j and q, with |y| ≤ 2^j and q < 2^(32-j).
// Then (q + 1)·|y| ≤ 2^32, so even where |x| - q·|y| wraps, it cannot pass for a remainder.
void signed_quotient(Sequence& out, Register x, Operand y) {
  out.oracle(hint_oracle(Hint::kDivideSigned, x, out.in_register(y, kP)));
  out.input(kQ);
  magnitude(out, kP, y);
  out.pow2(kR, kQ);
  out.emit(kSub, kR, kR, kP);
  out.msb(kR, kR);
  out.require_zero(kR);
  out.emit(kXor, kQ, kQ, constant(31));
  out.pow2(kQ, kQ);
  out.emit(kMul, kQ, kQ, constant(-2U));
  out.input(kR);
  out.emit(kAnd, kQ, kQ, kR);
  out.require_zero(kQ);

  // Neither the remainder r nor |y| - r - 1 may be negative.
  out.emit(kMul, kP, kR, kP);
  magnitude(out, kQ, x);
  out.emit(kSub, kP, kQ, kP);
  magnitude(out, kQ, y);
  out.emit(kSub, kQ, kQ, kP);
  out.emit(kSub, kQ, kQ, constant(1));
  out.emit(kOr, kP, kP, kQ);
  out.msb(kP, kP);
  require_small_remainder(out, y);

  out.emit(kXor, kP, x, y);
  sign_of(out, kP, kP);
  out.emit(kMul, kR, kR, kP);
}

// kR ← a hint h, with a hint k such that y < 2^(k+1) and h < 2^(31-k): h·y cannot wrap.
void take_half_quotient(Sequence& out, Register x, Operand y) {
  out.oracle(hint_oracle(Hint::kDivideUnsigned, x, out.in_register(y, kP)));
  out.input(kQ);
  out.emit(kAnd, kQ, kQ, constant(31));
  out.pow2(kP, kQ);
  out.emit(kMul, kP, kP, constant(-2U));
  out.emit(kAnd, kP, kP, y);
  out.require_zero(kP);
  out.emit(kXor, kQ, kQ, constant(31));
  out.pow2(kQ, kQ);
  out.emit(kSub, kQ, kQ, constant(1));
  out.input(kR);
  out.emit(kAnd, kR, kR, kQ);
}

// Halts unless kP ≤ x. It is `compare` with one more subtracted.
void require_at_most(Sequence& out, Register x) {
  out.emit(kXor, kQ, kP, x);
  out.msb(kQ, kQ);
  out.emit(kSub, kP, kP, x);
  out.emit(kSub, kP, kP, constant(1));
  out.emit(kCmov, kP, kQ, x);
  out.msb(kP, kP);
  out.eqz(kP, kP);
  out.require_zero(kP);
}

// kP ← whether x - kR·y ≥ y.
void test_remainder_too_large(Sequence& out, Register x, Operand y) {
  out.emit(kMul, kP, kR, y);
  out.emit(kSub, kP, x, kP);
  compare(out, kP, y, false);
  out.msb(kP, kP);
  out.eqz(kP, kP);
}

// kR ← x / y, unless y is zero. No bound by powers of two both admits every quotient and keeps its
// product with y from wrapping, so the hint is half of it and the last bit is worked out.
void unsigned_quotient(Sequence& out, Register x, Operand y) {
  take_half_quotient(out, x, y);
  out.emit(kMul, kP, kR, y);
  out.msb(kQ, kP);
  out.require_zero(kQ);
  out.emit(kAdd, kP, kP, kP);
  require_at_most(out, x);

  out.emit(kAdd, kR, kR, kR);
  test_remainder_too_large(out, x, y);
  out.emit(kAdd, kR, kR, kP);
  test_remainder_too_large(out, x, y);
  require_small_remainder(out, y);
}

// kQ ← kQ + ((kR + addend) >> 16) - 2^16, with a sum of 33 bits. Its carry is the terms' top bit
// where they agree in that, and else the opposite of its own bit 31.
void add_top_of_sum(Sequence& out, Register addend) {
  out.emit(kXor, kP, kR, addend);
  out.msb(kP, kP);
  out.emit(kAdd, kR, kR, addend);
  out.emit(kXor, addend, addend, constant(~0U));
  out.emit(kCmov, addend, kP, kR);
  out.msb(kP, addend);
  out.emit(kMul, kP, kP, constant(1U << 16));
  out.emit(kSub, kQ, kQ, kP);
  hint_half(out, kP, kR, addend);
  keep_low_bits(out, kP, kP, 16, false);
  out.emit(kAdd, kQ, kQ, kP);
}

}  // namespace

// Where the top bits of x and y agree, the answer is the top bit of x - y, and where they differ it
// is one of theirs.
void compare(Sequence& out, Register x, Operand y, bool is_signed) {
  out.emit(kXor, kQ, x, y);
  out.msb(kQ, kQ);
  out.emit(kSub, kP, x, y);
  out.emit(kCmov, kP, kQ, is_signed ? Operand(x) : y);
}

void keep_low_bits(Sequence& out, Register target, Register x, Word count, bool is_signed) {
  const Operand mask = constant(~0U >> (32 - count));
  const Operand sign = constant(1U << (count - 1));
  if (!is_signed) return out.emit(kAnd, target, x, mask);
  out.emit(kAdd, target, x, sign);
  out.emit(kAnd, target, target, mask);
  out.emit(kSub, target, target, sign);
}

void shift_left(Sequence& out, Register target, Register x, Operand amount) {
  if (amount.is_constant) return out.emit(kMul, target, x, constant(1U << (amount.value % 32)));
  out.emit(kAnd, kP, amount.as_register(), constant(31));
  out.pow2(kP, kP);
  out.emit(kMul, target, x, kP);
}

void shift_right(Sequence& out, Register target, Register x, Operand amount, bool is_signed) {
  if (amount.is_constant) {
    return shift_right_by_constant(out, target, x, amount.value % 32, is_signed);
  }
  out.oracle(hint_oracle(Hint::kShiftByRegister, x, amount.as_register()));
  out.input(kP);
  out.emit(kAnd, kR, amount.as_register(), constant(31));
  out.pow2(kR, kR);
  out.emit(kMul, kQ, kP, kR);
  out.emit(kXor, kQ, kQ, x);
  out.emit(kMul, kR, kR, constant(~0U));
  out.emit(kAnd, kQ, kQ, kR);
  out.require_zero(kQ);

  // The check covers the low 32 - amount bits.
  if (is_signed) {
    out.emit(kAnd, kR, amount.as_register(), constant(31));
    out.emit(kXor, kR, kR, constant(31));
    out.pow2(kQ, kR);
    out.emit(kAdd, kP, kP, kQ);
    out.emit(kAdd, kR, kQ, kQ);
  } else {
    out.emit(kOr, kR, amount.as_register(), constant(-32U));
    out.emit(kMul, kR, kR, constant(~0U));
    out.pow2(kR, kR);
  }
  out.emit(kSub, kR, kR, constant(1));
  out.emit(kAnd, target, kP, kR);
  if (is_signed) out.emit(kSub, target, target, kQ);
}

// Long multiplication by halves, whose products fit a word. With x = x1·2^16 + x0, and y likewise,
// the high word is x1·y1 + ((x1·y0 + x0·y1 + (x0·y0 >> 16)) >> 16).
void multiply_high(Sequence& out, Register target, Register x, Operand y, bool x_is_signed,
                   bool y_is_signed) {
  // The target becomes a fourth register while y is still needed.
  if (y.is(target) && x != target) {
    return multiply_high(out, target, target, x, y_is_signed, x_is_signed);
  }
  low_half(out, kP, x);
  low_half(out, kQ, y);
  out.emit(kMul, kP, kP, kQ);
  hint_half(out, kR, kP, kQ);
  keep_low_bits(out, kR, kR, 16, false);

  hint_half(out, kQ, y, kP);
  keep_low_bits(out, kQ, kQ, 16, y_is_signed);
  low_half(out, kP, x);
  out.emit(kMul, kP, kP, kQ);
  out.emit(kAdd, kR, kR, kP);

  if (!y.is(x)) hint_half(out, kP, x, target);
  keep_low_bits(out, kP, y.is(x) ? kQ : kP, 16, x_is_signed);
  out.emit(kMul, kQ, kQ, kP);
  low_half(out, target, y);
  out.emit(kMul, target, target, kP);

  // A term that may be negative is raised by 2^31, which makes the high word 2^15 too large.
  if (x_is_signed) out.emit(kAdd, target, target, constant(1U << 31));
  if (y_is_signed) out.emit(kAdd, kR, kR, constant(1U << 31));
  add_top_of_sum(out, target);
  out.emit(kAdd, target, kQ, constant((2U - x_is_signed - y_is_signed) << 15));
}

void divide(Sequence& out, Register target, Register x, Operand y, bool is_signed,
            bool wants_remainder) {
  (is_signed ? signed_quotient : unsigned_quotient)(out, x, y);
  if (wants_remainder) {
    out.emit(kMul, kP, kR, y);
    return out.emit(kSub, target, x, kP);
  }
  const Register result = y.is(target) ? kP : target;
  out.move(result, constant(~0U));
  out.emit(kCmov, result, out.in_register(y, kQ), kR);
  if (result != target) out.move(target, result);
}

}  // namespace zkm::lowering
