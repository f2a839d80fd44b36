#include "assembler/lowering.h"

#include <gmock/gmock.h>

#include "assembler/disassembler.h"
#include "machine/interpreter.h"
#include "machine/testing/random_program.h"

namespace zkm {
namespace {

using testing::Dice;

Statement lowered(Statement statement) {
  statement.image = std::make_shared<Image>(lower(*statement.image).image);
  validate(*statement.image);
  EXPECT_FALSE(uses_extended_instructions(*statement.image));
  return statement;
}

// All that a program can see of a finished run.
auto visible_state(const Machine& machine) {
  auto registers = machine.state.registers;
  for (const Register r : kScratch) registers[r] = 0;
  std::vector<Word> memory(machine.space().word_count());
  for (WordIndex i = 0; i < memory.size(); ++i) memory[i] = machine.memory[i];
  return std::tuple(outcome(*machine.state.ending), registers, memory, machine.state.inputs_taken);
}

// One instruction on r1 to r3, which may be the same register, and then QED.
struct Case {
  Case(Op op, Dice& dice) {
    const auto any = [&] { return static_cast<Register>(1 + dice.below(3)); };
    instruction = {op, any(), any(), any()};
    if (dice.one_in(3)) instruction = {op, any(), any(), 0, true, dice.word()};
    Image image{.stride = 4, .code = {instruction, {Op::kQed}}, .addresses = {0, 4}};
    extended = {.image = std::make_shared<Image>(image), .memory_words = 1};
    for (Word& word : registers) word = dice.word();
  }

  [[nodiscard]] Machine start(const Statement& statement) const {
    Machine machine(statement);
    machine.state.registers = registers;
    return machine;
  }

  Instruction instruction;
  Statement extended;
  std::array<Word, kRegisterCount> registers{};
};

std::vector<Op> arithmetic_ops() {
  std::vector<Op> ops;
  for (const OpInfo& row : instruction_table()) {
    if (row.op >= Op::kSll && row.op <= Op::kRemu) ops.push_back(row.op);
  }
  return ops;
}

TEST(Lowering, ArithmeticGivesTheSameResult) {
  Dice dice(1);
  for (const Op op : arithmetic_ops()) {
    for (int i = 0; i < 2000; ++i) {
      const Case test(op, dice);
      Machine expected = test.start(test.extended);
      Machine actual = test.start(lowered(test.extended));
      run(expected, Replay{}, 1000);
      run(actual, Replay{}, 1000);
      ASSERT_EQ(visible_state(actual), visible_state(expected)) << to_string(test.instruction);
    }
  }
}

// Answers that a sloppy check would let through: neighbours, and those that wrap to the same
// product.
Word tempting_lie(Word truth, Word operand, Dice& dice) {
  switch (dice.below(5)) {
    case 0:
      return truth + dice.below(5) - 2;
    case 1:
      return truth ^ (1U << dice.below(32));
    case 2:
      return truth + (operand == 0 ? 1
                                   : static_cast<Word>((kAddressCount >> dice.below(2)) / operand) +
                                         dice.below(2));
    case 3:
      return dice.below(33);
    default:
      return dice.word();
  }
}

TEST(Lowering, AWrongHintHaltsOrChangesNothing) {
  Dice dice(2);
  unsigned caught = 0;
  for (const Op op : arithmetic_ops()) {
    for (int i = 0; i < 300; ++i) {
      const Case test(op, dice);
      Machine expected = test.start(test.extended);
      run(expected, Replay{}, 1000);
      const Machine start = test.start(lowered(test.extended));
      const Instruction& it = test.instruction;
      const Word operand = it.has_immediate ? it.immediate : test.registers[it.c];

      for (int attempt = 0; attempt < 40; ++attempt) {
        // Later hints are honest for the state that the lie has led to.
        Machine cheat = start;
        while (run(cheat, Replay{}, cheat.state.time + 1) != Stop::kEnded) {
          for (Word& hint : cheat.state.hints)
            hint = dice.one_in(3) ? tempting_lie(hint, operand, dice) : hint;
        }
        if (outcome(*cheat.state.ending) == Outcome::kHalt) {
          ++caught;
        } else {
          ASSERT_EQ(visible_state(cheat), visible_state(expected)) << to_string(it);
        }
      }
    }
  }
  EXPECT_GT(caught, 10'000);
}

TEST(Lowering, ABadAccessEndsTheSameWayUnderEveryStatement) {
  for (const Op op : {Op::kLb, Op::kLbu, Op::kLh, Op::kLhu, Op::kSb, Op::kSh}) {
    for (const Address word : {0U, 0x100U, 0x7fff0000U, 0x7ffffffcU}) {
      for (unsigned bits = 0; bits < 16; ++bits) {
        const Image image{.stride = 4,
                          .code = {{op, 1, 2, 0, true, word + (bits % 4)}, {Op::kQed}},
                          .addresses = {0, 4},
                          .stack_top = 0x80000000};
        const Statement statement{.image = std::make_shared<Image>(image),
                                  .memory_words = 64,
                                  .also_faults = {(bits & 4) != 0, (bits & 8) != 0}};
        Machine expected(statement);
        Machine actual(lowered(statement));
        run(expected, Replay{}, 100);
        run(actual, Replay{}, 100);
        ASSERT_EQ(visible_state(actual), visible_state(expected))
            << to_string(image.code[0]) << ' ' << bits;
      }
    }
  }
}

TEST(Lowering, RandomProgramsEndTheSameWay) {
  std::array<unsigned, 5> outcomes{};
  for (unsigned seed = 0; seed < 2000; ++seed) {
    const auto [statement, tape] = testing::random_run(seed, true);
    Machine expected(statement);
    Machine actual(lowered(statement));
    if (run(expected, Replay{tape}, 2000) != Stop::kEnded) continue;
    ASSERT_EQ(run(actual, Replay{tape}, 1'000'000), Stop::kEnded) << seed;
    ++outcomes[std::to_underlying(outcome(*expected.state.ending))];
    // A CALL that halts has already written its target in the lowering, which nobody can see.
    if (expected.state.ending->cause == Cause::kNoInstruction) {
      ASSERT_EQ(outcome(*actual.state.ending), Outcome::kHalt) << seed;
    } else {
      ASSERT_EQ(visible_state(actual), visible_state(expected)) << seed;
    }
  }
  for (const Outcome seen : {Outcome::kQed, Outcome::kHalt, Outcome::kFault}) {
    EXPECT_GT(outcomes[std::to_underlying(seen)], 50);
  }
}

}  // namespace
}  // namespace zkm
