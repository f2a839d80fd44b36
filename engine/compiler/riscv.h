#pragma once

#include <string>
#include <vector>

#include "machine/instruction.h"

namespace zkm::riscv {

// Register xN is rN, so r0 is zero between any two groups. The rare instruction that needs more
// room names these, which exist only until `spill` has given them a place.
inline constexpr Register kZero = 0;
inline constexpr std::array<Register, 3> kTemporaries{32, 33, 34};
// The address of the last lr.w, until an sc.w makes it null. It gets its place in the same way.
inline constexpr Register kReservation = 35;

// What one RV32IMA instruction becomes.
struct Translation {
  enum class Kind : std::uint8_t { kOrdinary, kSystemCall, kRequest, kTrap, kUnknown };

  Kind kind = Kind::kOrdinary;
  std::vector<Instruction> group;  // Only for an ordinary one.
};

// An instruction of zkm_instructions.h.
struct Request {
  Word operation;
  Word operand;
  Register result;
};

// `previous` is the word before it, or 0.
Translation translate(Word instruction, Address address, Word previous);
std::optional<Request> request_in(Word instruction);
// Such as "the floating-point instruction 0x00b57553".
std::string name_unknown(Word instruction);

constexpr Instruction with_constant(Op op, Register a, Register b, Word constant) {
  return {.op = op, .a = a, .b = b, .has_immediate = true, .immediate = constant};
}

}  // namespace zkm::riscv
