#pragma once

#include "assembler/sequence.h"

// The lowerings of arithmetic. `target` may be one of the operands.
namespace zkm::lowering {

// kP ← a word whose top bit says whether x < y. Works in kP and kQ only; an unsigned `x` may be kP.
void compare(Sequence& out, Register x, Operand y, bool is_signed);

// target ← the low `count` bits of x, extended with zeros or with their sign.
void keep_low_bits(Sequence& out, Register target, Register x, Word count, bool is_signed);

void shift_left(Sequence& out, Register target, Register x, Operand amount);
void shift_right(Sequence& out, Register target, Register x, Operand amount, bool is_signed);

void multiply_high(Sequence& out, Register target, Register x, Operand y, bool x_is_signed,
                   bool y_is_signed);
// Leaves the quotient in kR, unless `y` is zero.
void divide(Sequence& out, Register target, Register x, Operand y, bool is_signed,
            bool wants_remainder);

}  // namespace zkm::lowering
