#pragma once

#include <map>

#include "assembler/sequence.h"
#include "assembler/verification/forms.h"
#include "assembler/verification/solver.h"

namespace zkm::verification {

// Shows that a lowering is complete: with honest hints no check halts it; and sound: with any
// hints, if no check halts it, it has done just what its instruction specifies.
class Argument {
 public:
  struct Gap {
    std::string claim;
    z3::check_result counterexample;  // `sat` if there is one, `unknown` if Z3 gave up.
  };

  // The first claim that Z3 could not prove, if any.
  std::optional<Gap> find_gap(const Form& form) {
    gap_.reset();
    const Op op = form.step.instruction.op;
    if (op >= Op::kMulh && op <= Op::kMulhsu) {
      argue_high_product(form);
    } else if (op >= Op::kDiv && op <= Op::kRemu) {
      argue_division(form, op == Op::kDiv || op == Op::kRem);
    } else {
      argue_directly(form);
    }
    return gap_;
  }

 private:
  using Spelling = Integers::Spelling;

  void argue_directly(const Form& form) {
    const Execution honest(form.code, form.start, Prover::kHonest);
    const Execution any(form.code, form.start, Prover::kArbitrary);
    prove("honest hints pass", honest.passes, honest.exponent);
    prove("what passes is right", !any.passes || same(any.end, form.expected()), any.exponent);
  }

  // Each hint, from any state, either halts the run or leaves every register as the honest one
  // does. So the honest run is the only one that passes, and it is left to show that it is right.
  void argue_high_product(const Form& form) {
    const auto is_and = [](const Step& step) { return step.instruction.op == Op::kAnd; };
    const auto end = form.code.end();
    for (auto step = form.code.begin(); step != end; ++step) {
      const Op op = step->instruction.op;
      if (op != Op::kOracle && op != Op::kInput && !step->is_check()) continue;
      // A hint's code ends with the AND that clears the bits that its check left free.
      const auto last = std::find_if(std::ranges::find_if(step, end, &Step::is_check), end, is_and);
      const std::span code(step, last == end ? end : last + 1);
      const Execution honest(code, any_state(), Prover::kHonest);
      const Execution any(code, any_state(), Prover::kArbitrary);
      prove("an honest half passes", honest.passes, {});
      prove("no other half does", !any.passes || same(any.end, honest.end, Scratch::kCompared), {});
      step += std::ssize(code) - 1;
    }
    const Execution honest(form.code, form.start, Prover::kHonest);
    prove("the honest run is right", same(honest.end, form.expected()), {}, Spelling::kHalves);
  }

  // Cuts the argument at the quotient, which all the work is for.
  void argue_division(const Form& form, bool is_signed) {
    const Spelling spelling = is_signed ? Spelling::kSigned : Spelling::kUnsigned;
    const Execution honest(form.code, form.start, Prover::kHonest);
    const Execution any(form.code, form.start, Prover::kArbitrary);
    const Term x = form.start.registers[form.step.instruction.b];
    const Term y = form.step.last_operand(form.start);
    const Term found = any.end.registers[lowering::kR];
    const Term right = quotient(x, y, is_signed);
    const Term rest =
        replace(same(any.end, form.expected()), found, ite(y == 0, unknown("anything"), right));
    prove("the result follows from the quotient", rest, {}, spelling);
    prove("a quotient that passes is right", !any.passes || y == 0 || found == right, any.exponent,
          spelling);
    prove("honest hints pass", honest.passes, honest.exponent, spelling);
  }

  // In bits, or else in integers of the given spelling.
  void prove(std::string_view name, const Term& claim, const std::optional<Term>& exponent,
             std::optional<Spelling> spelling = {}) {
    if (gap_ || proved_.contains(claim.id())) return;
    for (const Term& denial : cases_by_exponent(!claim, exponent)) {
      const auto found = spelling ? solve_in_integers(denial, *spelling) : solve_in_bits(denial);
      if (found != z3::unsat) {
        gap_ = {std::string(name), found};
        return;
      }
    }
    // What holds for every y holds for x, as the forms that name one register twice need.
    for (const Term& theorem : {claim, replace(claim, unknown_y(), unknown_x())}) {
      proved_.emplace(theorem.id(), theorem);
    }
  }

  std::optional<Gap> gap_;
  std::map<unsigned, Term> proved_;
};

}  // namespace zkm::verification
