#pragma once

#include <optional>

#include "assembler/verification/execution.h"
#include "assembler/verification/integers.h"

// The two ways of asking Z3 whether a formula has a solution. Both limit its steps and not its
// time, so the answers are the same on any machine.
namespace zkm::verification {

inline constexpr unsigned kStepLimit = 50'000'000;

inline z3::solver bit_solver(const Term& formula) {
  z3::solver solver = z3::tactic(*context, "qfbv").mk_solver();
  solver.set("rlimit", kStepLimit);
  solver.add(formula);
  return solver;
}

inline z3::check_result solve_in_bits(const Term& formula) { return bit_solver(formula).check(); }

inline Term in_integers(const Term& formula, Integers::Spelling spelling) {
  Integers integers;
  integers.spell(unknown_x(), spelling);
  integers.spell(unknown_y(), spelling);
  return integers.translate(formula).simplify();
}

inline z3::check_result solve_in_integers(const Term& formula, Integers::Spelling spelling) {
  z3::solver solver(*context, z3::solver::simple());
  solver.set("rlimit", kStepLimit);
  solver.add(in_integers(formula, spelling));
  return solver.check();
}

// Formulas of which one holds exactly when `formula` does, with 2^exponent a constant in each.
// Products with it are then shifts, and its masks are fixed.
inline std::vector<Term> cases_by_exponent(const Term& formula,
                                           const std::optional<Term>& exponent) {
  if (!exponent) return {formula};
  std::vector<Term> cases;
  cases.reserve(33);
  for (Word value = 0; value < 32; ++value) {
    cases.push_back(replace(formula, *exponent, word(value)) && *exponent == word(value));
  }
  cases.push_back(replace(formula, power_of_two(*exponent), word(0)) && uge(*exponent, word(32)));
  return cases;
}

}  // namespace zkm::verification
