// The proofs are about terms. These tests hold the terms to the real machine, on seeded values.

#include <gtest/gtest.h>

#include "assembler/verification/concrete.h"
#include "assembler/verification/forms.h"
#include "assembler/verification/solver.h"

namespace zkm::verification {
namespace {

struct LoweringModel : FreshContext, ::testing::Test {
  static void assign(z3::model& model, const Term& unknown, Term value) {
    z3::func_decl name = unknown.decl();
    model.add_const_interp(name, value);
  }

  z3::model random_values(const State& start, std::span<const Term> hints = {}) {
    z3::model model(*context);
    for (const Term& unknown : start.registers) assign(model, unknown, word(dice.word()));
    for (const Term& hint : hints) assign(model, hint, word(dice.word()));
    assign(model, unknown_y(), word(dice.word()));
    assign(model, unknown_return_address(), word(kReturn));
    assign(model, start.cell, word(dice.word() * 0x9e3779b9));
    const bool can_exist = model.eval(start.cell_address != word(kLastWord)).is_true();
    assign(model, start.cell_exists, truth(can_exist && !dice.one_in(5)));
    return model;
  }

  static void expect_same_run(std::span<const Step> code, const State& start, const Execution& run,
                              const z3::model& model, std::span<const Term> lies = {}) {
    const auto end = interpret(code, start, model, lies);
    ASSERT_EQ(model.eval(run.passes).is_true(), end.has_value()) << model;
    if (end) ASSERT_TRUE(model.eval(same(run.end, *end, Scratch::kCompared)).is_true()) << model;
  }

  testing::Dice dice{1};
};

TEST_F(LoweringModel, EachCoreInstructionAndHintIsTheInterpreters) {
  using enum Op;
  std::vector<std::vector<Step>> programs;
  for (const Op op : {kMov, kCmov, kAdd, kSub, kMul, kXor, kAnd, kOr, kEqz, kMsb, kPow2, kJmp, kBnz,
                      kLoad, kStore}) {
    programs.push_back({{{op, 1, 2, 3}}});
  }
  const auto hint = [&](Hint kind, std::uint8_t y, Register words) {
    programs.push_back({{{kOracle, 0, 0, 0, true, hint_oracle(kind, 2, y)}}});
    for (Register r = 0; r < words; ++r) programs.back().push_back({{kInput, r}});
  };
  for (const std::uint8_t amount : {1, 16, 30}) hint(Hint::kShiftByConstant, amount, 1);
  hint(Hint::kShiftByRegister, 3, 1);
  hint(Hint::kDivideUnsigned, 3, 2);
  hint(Hint::kDivideSigned, 3, 2);

  State start = any_state();
  start.cell_address = aligned_down(start.registers[2] + start.registers[3]);
  for (const auto& code : programs) {
    SCOPED_TRACE(to_string(code.front().instruction));
    const Execution run(code, start, Prover::kHonest);
    for (int i = 0; i < 500 && !HasFailure(); ++i) {
      expect_same_run(code, start, run, random_values(start));
    }
  }
}

TEST_F(LoweringModel, EachLoweringRunsAsOnTheInterpreterWithHonestHintsOrOthers) {
  for (const Op op : extended_ops()) {
    const auto forms = forms_of(op);
    for (int i = 0; i < 40 && !HasFailure(); ++i) {
      const Form form(forms[dice.below(forms.size())]);
      SCOPED_TRACE(form.name());
      const Execution honest(form.code, form.start, Prover::kHonest);
      const Execution any(form.code, form.start, Prover::kArbitrary);
      const z3::model model = random_values(form.start, any.hints);
      expect_same_run(form.code, form.start, honest, model);
      expect_same_run(form.code, form.start, any, model, any.hints);
    }
  }
}

TEST_F(LoweringModel, EachSpecificationIsTheInterpreters) {
  for (const Op op : extended_ops()) {
    const Form form(forms_of(op).front());
    const State expected = form.expected();
    for (int i = 0; i < 200; ++i) {
      z3::model model = random_values(form.start);
      // The interpreter's CALL writes its target only if it lands.
      if (op == Op::kCall) assign(model, unknown_y(), word(kLanding));
      const auto end = interpret({&form.step, 1}, form.start, model);
      ASSERT_TRUE(model.eval(same(expected, *end)).is_true()) << form.name() << "\n" << model;
    }
  }
}

// If the translation lost a solution, it could lose a counterexample.
TEST_F(LoweringModel, IntegersKeepEverySolutionOfTheBits) {
  using enum Integers::Spelling;
  for (const Op op : extended_ops()) {
    if (op < Op::kMulh || op > Op::kRemu) continue;
    const Form form(forms_of(op).front());
    const Register target = form.step.instruction.a;
    for (int i = 0; i < 18; ++i) {
      const Execution run(form.code, form.start, i % 2 ? Prover::kHonest : Prover::kArbitrary);
      const z3::model model = random_values(form.start, i % 2 ? std::vector<Term>() : run.hints);
      Term facts = truth(true);
      std::vector<Term> terms{unknown_x(), unknown_y(), flag(run.passes), run.end.registers[target],
                              form.expected().registers[target]};
      terms.insert(terms.end(), run.hints.begin(), run.hints.end());
      for (const Term& term : terms) facts = facts && term == model.eval(term);
      const Word exponent = run.exponent ? model.eval(*run.exponent).get_numeral_uint() : 0;
      const Term that_case = cases_by_exponent(facts, run.exponent)[std::min(exponent, 32U)];
      const auto spelling = std::array{kUnsigned, kSigned, kHalves}[i % 3];
      ASSERT_EQ(solve_in_integers(that_case, spelling), z3::sat) << form.name() << "\n" << model;
    }
  }
}

}  // namespace
}  // namespace zkm::verification
