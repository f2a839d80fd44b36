#pragma once

#include "assembler/sequence.h"

// The lowerings that take a hint and check it. `target` may be one of the operands.
namespace zkm::lowering {

void shift_left(Sequence& out, Register target, Register x, Operand amount);
void shift_right(Sequence& out, Register target, Register x, Operand amount, bool is_signed);
// Works in kP and kQ only, so `x` and `target` may be kR.
void shift_right_by_constant(Sequence& out, Register target, Register x, Word amount,
                             bool is_signed);

void multiply_high(Sequence& out, Register target, Register x, Operand y, bool x_is_signed,
                   bool y_is_signed);
void divide(Sequence& out, Register target, Register x, Operand y, bool is_signed,
            bool wants_remainder);

}  // namespace zkm::lowering
