#pragma once

#include <z3++.h>

#include <array>
#include <string>
#include <vector>

#include "machine/instruction.h"

namespace zkm::verification {

// A word or a truth value that may depend on unknowns. Z3 shares equal terms, so `z3::eq` is cheap.
using Term = z3::expr;

// How much work Z3 does depends on all that its context has seen, so each test starts a new one.
inline thread_local z3::context* context = nullptr;

struct FreshContext {
  FreshContext() { context = &own; }
  z3::context own;
};

inline Term word(Word value) { return context->bv_val(value, 32); }
inline Term truth(bool value) { return context->bool_val(value); }
inline Term unknown(const std::string& name) { return context->bv_const(name.c_str(), 32); }
inline Term flag(const Term& condition) { return ite(condition, word(1), word(0)); }
inline Term is_negative(const Term& x) { return slt(x, word(0)); }
inline Term aligned_down(const Term& address) { return address & word(~3U); }

// The last operand is called y whether it is a register or an immediate, and the one before it x,
// so that most forms of an instruction make the very same claims.
inline Term unknown_x() { return unknown("x"); }
inline Term unknown_y() { return unknown("y"); }
inline Term unknown_return_address() { return unknown("return_address"); }

inline Term replace(Term term, const Term& from, const Term& to) {
  z3::expr_vector sources(*context);
  z3::expr_vector results(*context);
  sources.push_back(from);
  results.push_back(to);
  return term.substitute(sources, results);
}

// All that one instruction can read or do. Of memory that is one word, which may not exist.
struct State {
  std::vector<Term> registers;
  Term cell_address = word(0);
  Term cell_exists = truth(false);
  Term cell = word(0);

  Term strayed = truth(false);  // Some access was to another word.
  Term access_failed = truth(false);
  // What follows a failed access, MEMFAULT or a halt, depends only on its word and on this flag.
  Term unaligned = truth(false);
  Term jumped = truth(false);
  Term destination = word(0);
};

inline constexpr std::array kEffects{&State::cell,      &State::strayed, &State::access_failed,
                                     &State::unaligned, &State::jumped,  &State::destination};

inline State select(const Term& condition, const State& yes, State no) {
  const auto merge = [&](const Term& chosen, Term& otherwise) {
    if (!z3::eq(chosen, otherwise)) otherwise = ite(condition, chosen, otherwise);
  };
  for (Register r = 0; r < kRegisterCount; ++r) merge(yes.registers[r], no.registers[r]);
  for (const auto part : kEffects) merge(yes.*part, no.*part);
  return no;
}

enum class Scratch : std::uint8_t { kIgnored, kCompared };

inline Term same(const State& one, const State& other, Scratch scratch = Scratch::kIgnored) {
  Term all = truth(true);
  const auto compare = [&](const Term& x, const Term& y) {
    if (!z3::eq(x, y)) all = all && x == y;
  };
  for (Register r = 0; r < kRegisterCount; ++r) {
    if (scratch == Scratch::kCompared || !is_scratch(r)) {
      compare(one.registers[r], other.registers[r]);
    }
  }
  for (const auto part : kEffects) compare(one.*part, other.*part);
  return all;
}

// An instruction whose immediate, if it has one, may be unknown.
struct Step {
  [[nodiscard]] Term last_operand(const State& state) const {
    return instruction.has_immediate ? immediate : state.registers[instruction.c];
  }
  [[nodiscard]] bool is_check() const {
    return instruction.op == Op::kBnz && z3::eq(immediate, word(kNowhere));
  }

  Instruction instruction;
  Term immediate = word(instruction.immediate);
};

}  // namespace zkm::verification
