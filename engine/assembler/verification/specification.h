#pragma once

#include <stdexcept>

#include "assembler/verification/state.h"

// What the extended instructions mean, in the words of RISC-V and the operations of SMT-LIB.
namespace zkm::verification {

inline Term quotient(const Term& x, const Term& y, bool is_signed) {
  // Signed division wraps at the most negative word by -1, as RISC-V wants.
  return ite(y == 0, word(~0U), is_signed ? x / y : udiv(x, y));
}

inline Term arithmetic(Op op, const Term& x, const Term& y) {
  const auto high = [](const Term& product) { return product.extract(63, 32); };
  // clang-format off
  switch (op) {
    using enum Op;
    case kSll:    return shl(x, y & 31);
    case kSrl:    return lshr(x, y & 31);
    case kSra:    return ashr(x, y & 31);
    case kSlt:    return flag(slt(x, y));
    case kSltu:   return flag(ult(x, y));
    case kMulh:   return high(sext(x, 32) * sext(y, 32));
    case kMulhu:  return high(zext(x, 32) * zext(y, 32));
    case kMulhsu: return high(sext(x, 32) * zext(y, 32));
    case kDiv:    return quotient(x, y, true);
    case kDivu:   return quotient(x, y, false);
    case kRem:    return ite(y == 0, x, srem(x, y));
    case kRemu:   return ite(y == 0, x, urem(x, y));
    default:      throw std::logic_error("not an extended arithmetic instruction");
  }
  // clang-format on
}

inline Term is_taken(Op op, const Term& first, const Term& second) {
  // clang-format off
  switch (op) {
    using enum Op;
    case kBz:   return second == 0;
    case kBeq:  return first == second;
    case kBne:  return first != second;
    case kBlt:  return slt(first, second);
    case kBge:  return sge(first, second);
    case kBltu: return ult(first, second);
    case kBgeu: return uge(first, second);
    case kCall: return truth(true);
    default:    throw std::logic_error("not an extended jump");
  }
  // clang-format on
}

constexpr unsigned bytes_accessed(Op op) {
  if (!is_part_word_access(op)) return 4;
  return op == Op::kLb || op == Op::kLbu || op == Op::kSb ? 1 : 2;
}

inline State access_part(const Instruction& instruction, const Term& address, const State& before) {
  using enum Op;
  const Op op = instruction.op;
  const unsigned bytes = bytes_accessed(op);
  const unsigned bits = 8 * bytes;

  State after = before;
  after.access_failed = truth(true);  // Unless the address is that of one of the parts below.
  after.unaligned = urem(address, word(bytes)) != 0;
  for (unsigned first = 0; first < 4; first += bytes) {
    const unsigned low = 8 * first;
    State done = before;
    if (op == kSb || op == kSh) {
      done.cell = before.registers[instruction.a].extract(bits - 1, 0);
      if (low > 0) done.cell = concat(done.cell, before.cell.extract(low - 1, 0));
      if (low + bits < 32) done.cell = concat(before.cell.extract(31, low + bits), done.cell);
    } else {
      const Term part = before.cell.extract(low + bits - 1, low);
      done.registers[instruction.a] =
          op == kLb || op == kLh ? sext(part, 32 - bits) : zext(part, 32 - bits);
    }
    after = select(before.cell_exists && address == before.cell_address + word(first), done, after);
  }
  return after;
}

// For an access, the state's cell must be the word that holds its address.
inline State specified(const Step& step, const Term& return_address, State state) {
  const Instruction& instruction = step.instruction;
  const Op op = instruction.op;
  const Term x = state.registers[instruction.b];
  const Term y = step.last_operand(state);
  if (is_part_word_access(op)) return access_part(instruction, x + y, state);

  Term& a = state.registers[instruction.a];
  if (is_jump(op)) {
    state.jumped = is_taken(op, a, x);
    state.destination = ite(state.jumped, y, state.destination);
    if (op == Op::kCall) a = return_address;
  } else {
    a = arithmetic(op, x, y);
  }
  return state;
}

}  // namespace zkm::verification
