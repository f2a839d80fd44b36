#pragma once

#include <format>
#include <optional>
#include <ranges>
#include <span>

#include "assembler/verification/specification.h"
#include "machine/hints.h"

// The core instructions and the hints, on terms. model_test.cc holds them to the interpreter.
namespace zkm::verification {

inline Term power_of_two(const Term& exponent) { return shl(word(1), exponent); }

inline Term bit_width(const Term& x) {
  Term width = word(0);
  for (Word bit = 0; bit < 32; ++bit) width = ite(uge(x, word(1U << bit)), word(bit + 1), width);
  return width;
}

// As `answer_hint` queues them, with the next word last.
inline std::vector<Term> honest_hints(Word id, const std::vector<Term>& registers) {
  const Term& x = registers[(id >> 8) % kRegisterCount];
  const Term& y = registers[id % kRegisterCount];
  const auto magnitude = [](const Term& value) { return ite(is_negative(value), -value, value); };
  switch (static_cast<Hint>(id >> 24)) {
    case Hint::kShiftByConstant:
      return {lshr(x, word(id % 32))};
    case Hint::kShiftByRegister:
      return {lshr(x, y & 31)};
    case Hint::kDivideUnsigned:
      return {lshr(quotient(x, y, false), 1), bit_width(lshr(y, 1))};
    case Hint::kDivideSigned:
      return {magnitude(quotient(x, y, true)), ite(y == 0, word(0), bit_width(magnitude(y) - 1))};
  }
  throw std::logic_error("a lowering calls an oracle that is no hint");
}

enum class Prover : std::uint8_t { kHonest, kArbitrary };

// A run of straight-line core code from any state.
class Execution {
 public:
  Execution(std::span<const Step> code, State start, Prover prover)
      : end(std::move(start)), prover_(prover) {
    for (const Step& step : code) execute(step);
    require_no_pending_hint();
    for (const auto& [condition, state] : std::views::reverse(exits_)) {
      end = select(condition, state, end);
    }
  }

  Term passes = truth(true);     // No check jumps to kNowhere.
  State end;                     // Where the run stands if it passes.
  std::vector<Term> hints;       // What each INPUT took.
  std::optional<Term> exponent;  // What the first POW2 took.

 private:
  void execute(const Step& step) {
    Term& a = end.registers[step.instruction.a];
    const Term x = end.registers[step.instruction.b];
    const Term y = step.last_operand(end);
    // clang-format off
    switch (step.instruction.op) {
      using enum Op;
      case kMov:    a = y; break;
      case kCmov:   a = ite(x == 0, a, y); break;
      case kAdd:    a = x + y; break;
      case kSub:    a = x - y; break;
      case kMul:    a = x * y; break;
      case kXor:    a = x ^ y; break;
      case kAnd:    a = x & y; break;
      case kOr:     a = x | y; break;
      case kEqz:    a = flag(x == 0); break;
      case kMsb:    a = flag(is_negative(y)); break;
      case kPow2:   a = power_of_two(y); exponent = exponent.value_or(y); break;
      case kJmp:    jump_if(truth(true), y); break;
      case kBnz:    step.is_check() ? check(x) : jump_if(!(x == 0), y); break;
      case kLoad:   access(x + y); a = end.cell; break;
      case kStore:  access(x + y); end.cell = a; break;
      case kOracle: call_oracle(y); break;
      case kInput:  a = take_hint(); break;
      default:      throw std::logic_error("a lowering has an instruction that none may have");
    }
    // clang-format on
  }

  void check(const Term& must_be_zero) { passes = passes && (has_left_ || must_be_zero == 0); }

  // A hint left in the queue would go to the program's next INPUT.
  void require_no_pending_hint() const {
    if (!pending_.empty()) throw std::logic_error("a lowering leaves a hint behind");
  }

  State& exit_if(const Term& condition) {
    require_no_pending_hint();
    has_left_ = has_left_ || condition;
    return exits_.emplace_back(condition, end).second;
  }

  void jump_if(const Term& condition, const Term& destination) {
    State& exit = exit_if(condition);
    exit.jumped = truth(true);
    exit.destination = destination;
  }

  void access(const Term& address) {
    end.strayed = end.strayed || aligned_down(address) != end.cell_address;
    const Term unaligned = address != aligned_down(address);
    State& exit = exit_if(!end.cell_exists || unaligned);
    exit.access_failed = truth(true);
    exit.unaligned = unaligned;
  }

  void call_oracle(const Term& id) {
    require_no_pending_hint();
    pending_ = honest_hints(id.get_numeral_uint(), end.registers);
  }

  Term take_hint() {
    if (pending_.empty()) throw std::logic_error("a lowering reads the program's tape");
    hints.push_back(prover_ == Prover::kHonest ? pending_.back()
                                               : unknown(std::format("hint{}", hints.size())));
    pending_.pop_back();
    return hints.back();
  }

  Prover prover_;
  std::vector<Term> pending_;
  std::vector<std::pair<Term, State>> exits_;
  Term has_left_ = truth(false);
};

}  // namespace zkm::verification
