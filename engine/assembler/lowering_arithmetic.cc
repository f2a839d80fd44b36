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

void high_half(Sequence& out, Register half, Operand x, Register spare) {
  if (x.is_constant) return out.move(half, constant(x.value >> 16));
  hint_shift(out, half, x.as_register(), 16, spare);
  out.emit(kAnd, half, half, constant(kLowHalf));
}

void low_half(Sequence& out, Register half, Operand x) {
  if (x.is_constant) return out.move(half, constant(x.value & kLowHalf));
  out.emit(kAnd, half, x.as_register(), constant(kLowHalf));
}

// The same as high_half where no register is spare; `x` is used up. Multiplying by 65536 would
// lose the hint, but 65537 is odd, so that product can be undone.
void high_half_in_place(Sequence& out, Register half, Register x) {
  constexpr Word kInverseOf65537 = 0xffff0001;
  out.oracle(hint_oracle(Hint::kShiftByConstant, x, 16));
  out.input(half);
  out.emit(kAdd, x, x, half);
  out.emit(kMul, half, half, constant(65537));
  out.emit(kSub, x, x, half);
  out.emit(kAnd, x, x, constant(~kLowHalf));
  out.require_zero(x);
  out.emit(kMul, half, half, constant(kInverseOf65537));
  out.emit(kAnd, half, half, constant(kLowHalf));
}

// target ← -1 if x is negative, else 1.
void sign_of(Sequence& out, Register target, Register x) {
  out.msb(target, x);
  out.emit(kMul, target, target, constant(-2U));
  out.emit(kAdd, target, target, constant(1));
}

// Divides magnitudes, leaving the quotient in kR. With three registers nothing else can be kept,
// so each magnitude is worked out again where it is needed.
class Division {
 public:
  Division(Sequence& out, Register x, Operand y, bool is_signed)
      : out_(out), x_(x), y_(y), is_signed_(is_signed) {}

  void find_quotient() {
    take_half_quotient();
    require_even_multiple_fits();
    out_.emit(kAdd, kR, kR, kR);
    test_remainder_too_large();
    out_.emit(kAdd, kR, kR, kP);
    test_remainder_too_large();
    out_.emit(kMul, kP, kP, y_);  // Division by zero has no small remainder.
    out_.require_zero(kP);
  }

 private:
  Register magnitude(Operand value, Register spare) {
    if (!is_signed_) return out_.in_register(value, spare);
    if (value.is_constant) {
      return out_.in_register(constant(value.value >> 31 ? -value.value : value.value), spare);
    }
    sign_of(out_, spare, value.as_register());
    out_.emit(kMul, spare, spare, value);
    return spare;
  }

  // kR ← a hint h, with a hint k such that h < 2^(31-k) and |y| < 2^(k+1): h·|y| cannot wrap.
  void take_half_quotient() {
    const Hint hint = is_signed_ ? Hint::kDivideSigned : Hint::kDivideUnsigned;
    out_.oracle(hint_oracle(hint, x_, out_.in_register(y_, kP)));
    out_.input(kQ);
    out_.emit(kAnd, kQ, kQ, constant(31));
    out_.emit(kXor, kR, kQ, constant(31));
    out_.pow2(kR, kR);
    out_.emit(kSub, kR, kR, constant(1));
    out_.input(kP);
    out_.emit(kAnd, kR, kR, kP);
    out_.pow2(kQ, kQ);
    out_.emit(kMul, kQ, kQ, constant(-2U));
    out_.emit(kAnd, kQ, kQ, magnitude(y_, kP));
    out_.require_zero(kQ);
  }

  // 2h·|y| ≤ |x|. Throughout, u - v borrows exactly when msb(v) + msb(u - v) > msb(u).
  void require_even_multiple_fits() {
    out_.emit(kMul, kP, kR, magnitude(y_, kP));
    out_.msb(kQ, kP);
    out_.require_zero(kQ);
    out_.emit(kAdd, kP, kP, kP);
    out_.emit(kSub, kQ, magnitude(x_, kQ), kP);
    out_.msb(kQ, kQ);
    out_.msb(kP, kP);
    out_.emit(kAdd, kP, kP, kQ);
    out_.msb(kQ, magnitude(x_, kQ));
    out_.emit(kSub, kQ, kQ, kP);
    out_.msb(kQ, kQ);
    out_.require_zero(kQ);
  }

  // kP ← whether |x| - kR·|y| ≥ |y|.
  void test_remainder_too_large() {
    out_.emit(kMul, kP, kR, magnitude(y_, kP));
    out_.emit(kSub, kP, magnitude(x_, kQ), kP);
    out_.emit(kSub, kQ, kP, magnitude(y_, kQ));
    out_.msb(kQ, kQ);
    out_.msb(kP, kP);
    out_.emit(kSub, kP, kP, kQ);
    out_.msb(kQ, magnitude(y_, kQ));
    out_.emit(kSub, kP, kP, kQ);
    out_.msb(kP, kP);
    out_.eqz(kP, kP);
  }

  Sequence& out_;
  Register x_;
  Operand y_;
  bool is_signed_;
};

// kR ← what the three lower partial products of x·y carry into the high word.
void carry_of_low_products(Sequence& out, Register x, Operand y) {
  low_half(out, kP, x);
  low_half(out, kQ, y);
  out.emit(kMul, kP, kP, kQ);
  high_half(out, kR, kP, kQ);

  high_half(out, kP, x, kQ);
  low_half(out, kQ, y);
  out.emit(kMul, kP, kP, kQ);
  out.emit(kAdd, kR, kR, kP);

  high_half(out, kP, y, kQ);
  low_half(out, kQ, x);
  out.emit(kMul, kP, kP, kQ);
  low_half(out, kQ, kR);
  out.emit(kAdd, kP, kP, kQ);

  high_half_in_place(out, kQ, kP);
  high_half_in_place(out, kP, kR);
  out.emit(kAdd, kR, kP, kQ);
}

}  // namespace

void shift_left(Sequence& out, Register target, Register x, Operand amount) {
  if (amount.is_constant) return out.emit(kMul, target, x, constant(1U << (amount.value % 32)));
  out.emit(kAnd, kP, amount.as_register(), constant(31));
  out.pow2(kP, kP);
  out.emit(kMul, target, x, kP);
}

void shift_right_by_constant(Sequence& out, Register target, Register x, Word amount,
                             bool is_signed) {
  const Word kept = ~0U >> amount;
  if (amount == 0) return out.move(target, x);
  if (amount == 31) {
    out.msb(target, x);
    if (is_signed) out.emit(kMul, target, target, constant(~0U));
    return;
  }
  hint_shift(out, kP, x, amount, kQ);
  if (!is_signed) return out.emit(kAnd, target, kP, constant(kept));
  out.emit(kAnd, kP, kP, constant(kept));
  out.msb(kQ, x);
  out.emit(kMul, kQ, kQ, constant(~kept));
  out.emit(kOr, target, kP, kQ);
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

  // kR ← 2^(32 - amount) - 1, the bits that the check covers.
  out.emit(kAnd, kR, amount.as_register(), constant(31));
  out.move(kQ, constant(32));
  out.emit(kSub, kR, kQ, kR);
  out.pow2(kR, kR);
  out.emit(kSub, kR, kR, constant(1));
  if (!is_signed) return out.emit(kAnd, target, kP, kR);
  out.emit(kAnd, kP, kP, kR);
  out.emit(kXor, kR, kR, constant(~0U));
  out.msb(kQ, x);
  out.emit(kMul, kQ, kQ, kR);
  out.emit(kOr, target, kP, kQ);
}

// Long multiplication by halves, whose products fit a word.
void multiply_high(Sequence& out, Register target, Register x, Operand y, bool x_is_signed,
                   bool y_is_signed) {
  carry_of_low_products(out, x, y);

  // Read as unsigned, a negative factor is 2^32 too large, which adds the other to the high word.
  const auto correct_for = [&](Operand factor, Operand other) {
    out.msb(kP, out.in_register(factor, kP));
    out.emit(kMul, kP, kP, other);
    out.emit(kSub, kR, kR, kP);
  };
  if (x_is_signed) correct_for(x, y);
  if (y_is_signed) correct_for(y, x);

  // The second half needs a fourth register: the target, once no factor is left in it.
  const bool y_first = y.is(target);
  high_half(out, kP, y_first ? y : x, kQ);
  if (y.is(x)) {
    out.move(kQ, kP);
  } else {
    high_half(out, kQ, y_first ? x : y, target);
  }
  out.emit(kMul, kP, kP, kQ);
  out.emit(kAdd, target, kR, kP);
}

void divide(Sequence& out, Register target, Register x, Operand y, bool is_signed,
            bool wants_remainder) {
  Division(out, x, y, is_signed).find_quotient();
  if (is_signed) {
    out.emit(kXor, kP, x, y);
    sign_of(out, kP, kP);
    out.emit(kMul, kR, kR, kP);
  }
  if (wants_remainder) {
    out.emit(kMul, kR, kR, y);
    return out.emit(kSub, target, x, kR);
  }
  out.eqz(kP, out.in_register(y, kP));
  out.emit(kCmov, kR, kP, constant(~0U));
  out.move(target, kR);
}

}  // namespace zkm::lowering
