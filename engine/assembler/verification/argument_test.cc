#include "assembler/verification/argument.h"

#include <gtest/gtest.h>

#include "assembler/verification/concrete.h"

namespace zkm::verification {
namespace {

using enum Op;

// Instructions that are proved together, since they have claims in common.
struct Family {
  std::string name;
  std::vector<Op> ops;
};

void PrintTo(const Family& family, std::ostream* out) { *out << family.name; }

std::vector<Family> families() {
  return {{"Shifts", {kSll, kSrl, kSra}},
          {"Comparisons", {kSlt, kSltu}},
          {"HighProducts", {kMulh, kMulhu, kMulhsu}},
          {"SignedDivision", {kDiv, kRem}},
          {"UnsignedDivision", {kDivu, kRemu}},
          {"Jumps", {kBz, kBeq, kBne, kBlt, kBge, kBltu, kBgeu, kCall}},
          {"Accesses", {kLb, kLbu, kLh, kLhu, kSb, kSh}}};
}

TEST(LoweringProofs, CoverEveryExtendedInstruction) {
  std::vector<Op> ops;
  for (const Family& family : families())
    ops.insert(ops.end(), family.ops.begin(), family.ops.end());
  std::ranges::sort(ops);
  EXPECT_EQ(ops, extended_ops());
}

struct LoweringProof : FreshContext, ::testing::TestWithParam<Family> {
  void expect_refuted(const Form& form) {
    const auto gap = argument.find_gap(form);
    ASSERT_TRUE(gap);
    EXPECT_EQ(gap->counterexample, z3::sat) << gap->claim;
  }

  Argument argument;
};

TEST_P(LoweringProof, HonestHintsPassAndNoOtherResultDoes) {
  for (const Op op : GetParam().ops) {
    for (const Instruction& instruction : forms_of(op)) {
      const Form form(instruction);
      const auto gap = argument.find_gap(form);
      ASSERT_FALSE(gap) << form.name() << ": the denial of \"" << gap->claim << "\" is "
                        << gap->counterexample;
    }
  }
}

// Operands and hints that pass with a wrong result. Z3 is slow to choose both factors of a product,
// so it is offered one pair of operands after another.
std::optional<z3::model> find_cheat(const Form& form, const Execution& any) {
  const Term wrong =
      any.passes && !same(any.end, form.expected()) && form.start.cell_address != word(kLastWord);
  testing::Dice dice(1);
  for (int attempt = 0; attempt < 100; ++attempt) {
    const Term x = word(dice.word());
    const Term y = word(dice.word());
    z3::solver solver = bit_solver(wrong && unknown_x() == x && unknown_y() == y);
    solver.set("rlimit", kStepLimit / 100);
    if (solver.check() == z3::sat) return solver.get_model();
  }
  return std::nullopt;
}

void expect_interpreter_is_cheated(const Form& form) {
  const Execution any(form.code, form.start, Prover::kArbitrary);
  const auto cheat = find_cheat(form, any);
  ASSERT_TRUE(cheat);
  const auto end = interpret(form.code, form.start, *cheat, any.hints);
  ASSERT_TRUE(end);
  EXPECT_TRUE(cheat->eval(same(*end, form.expected()), true).is_false());
}

TEST_P(LoweringProof, FailsWithoutAnyOneCheck) {
  for (const Op op : GetParam().ops) {
    const Instruction by_register = forms_of(op).front();
    const Instruction by_value{op, by_register.a, by_register.b, 0, true, 11};
    for (const Form& whole : {Form(by_register), Form(by_value)}) {
      for (std::size_t i = 0; i < whole.code.size(); ++i) {
        if (!whole.code[i].is_check()) continue;
        SCOPED_TRACE(std::format("{} without its instruction {}", whole.name(), i));
        Form weakened = whole;
        weakened.code.erase(weakened.code.begin() + i);
        expect_interpreter_is_cheated(weakened);
        expect_refuted(weakened);
      }
    }
  }
}

TEST_P(LoweringProof, FailsForTheLoweringOfAnotherInstruction) {
  const std::vector<Op>& ops = GetParam().ops;
  for (std::size_t i = 0; i < ops.size(); ++i) {
    Instruction instruction = forms_of(ops[i]).front();
    Form form(instruction);
    SCOPED_TRACE(form.name());
    instruction.op = ops[(i + 1) % ops.size()];
    form.code = Form(instruction).code;
    expect_refuted(form);
  }
}

INSTANTIATE_TEST_SUITE_P(, LoweringProof, ::testing::ValuesIn(families()),
                         ::testing::PrintToStringParamName());

}  // namespace
}  // namespace zkm::verification
