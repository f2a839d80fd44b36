#pragma once

#include <vector>

#include "machine/instruction.h"

namespace zkm::lowering {

inline constexpr Register kP = kScratch[0];
inline constexpr Register kQ = kScratch[1];
inline constexpr Register kR = kScratch[2];

// A register or a constant.
struct Operand {
  Operand(Register r) : value(r) {}  // NOLINT(google-explicit-constructor)

  [[nodiscard]] bool is(Register r) const { return !is_constant && value == r; }
  [[nodiscard]] Register as_register() const { return static_cast<Register>(value); }

  Word value;
  bool is_constant = false;
};

inline Operand constant(Word value) {
  Operand operand(0);
  operand.value = value;
  operand.is_constant = true;
  return operand;
}

// A lowering as it is being written.
struct Sequence {
  void emit(Op op, Register a, Register b, Operand c) {
    code.push_back(c.is_constant ? Instruction{op, a, b, 0, true, c.value}
                                 : Instruction{op, a, b, c.as_register()});
  }
  void move(Register target, Operand source) { emit(Op::kMov, target, 0, source); }
  void eqz(Register target, Register source) { emit(Op::kEqz, target, source, 0); }
  void msb(Register target, Register source) { emit(Op::kMsb, target, 0, source); }
  void pow2(Register target, Register source) { emit(Op::kPow2, target, 0, source); }
  void oracle(Word id) { emit(Op::kOracle, 0, 0, constant(id)); }
  void input(Register target) { emit(Op::kInput, target, 0, 0); }
  void require_zero(Register r) { emit(Op::kBnz, 0, r, constant(kNowhere)); }

  // A register that holds `operand`: itself, or else `spare`.
  Register in_register(Operand operand, Register spare) {
    if (!operand.is_constant) return operand.as_register();
    move(spare, operand);
    return spare;
  }

  std::vector<Instruction> code;
};

}  // namespace zkm::lowering
