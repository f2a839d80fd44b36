#include "machine/recording.h"

#include <gmock/gmock.h>

#include <numeric>

#include "machine/interpreter.h"
#include "machine/oracle_table.h"

namespace zkm {
namespace {

using enum Op;
using ::testing::ElementsAre;
using Status = Recording::Status;

Instruction with(Op op, Register a, Register b, Word immediate) {
  return {op, a, b, 0, true, immediate};
}
Instruction call(Oracle oracle) { return with(kOracle, 0, 0, std::to_underlying(oracle)); }

Statement statement_of(std::vector<Instruction> code) {
  Image image{.code = std::move(code)};
  image.addresses.resize(image.code.size());
  std::iota(image.addresses.begin(), image.addresses.end(), 0);
  validate(image);
  return {.image = std::make_shared<Image>(image), .memory_words = 4096};
}

TEST(Recording, SeekingGivesTheStateOfAStraightRun) {
  // Long enough for the checkpoints to thin out.
  const Statement statement = statement_of({{kInput, 1},
                                            with(kMul, 1, 1, 1664525),
                                            with(kAdd, 1, 1, 1),
                                            with(kSrl, 2, 1, 20),
                                            with(kStore, 1, 2, 0),
                                            with(kJmp, 0, 0, 1)});
  const Time length = 140'000'000;
  Recording recording(statement, {.tape = {7}}, {.instruction_limit = length});
  ASSERT_EQ(recording.finish(), Status::kEnded);
  EXPECT_EQ(recording.frontier().state.ending->cause, Cause::kInstructionLimit);

  Machine straight(statement);
  Machine seeker(statement);
  for (const Time time : {Time{0}, Time{3}, Time{1} << 18, Time{5'000'001}, length - 1}) {
    run(straight, Replay{recording.inputs()}, time);
    recording.seek(seeker, length);
    EXPECT_TRUE(seeker.state.ending);
    recording.seek(seeker, time);
    ASSERT_EQ(seeker.state, straight.state);
    for (WordIndex i = 0; i < 4096; ++i) ASSERT_EQ(seeker.memory[i], straight.memory[i]);
  }
}

TEST(Recording, WaitsForTypedInputAndKeepsIt) {
  Recording recording(
      statement_of(
          {call(Oracle::kGetchar), {kInput, 10}, call(Oracle::kPrint), {kInput, 2}, {kQed}}),
      {}, {.interactive_stdin = true, .interactive_tape = true});
  EXPECT_EQ(recording.finish(), Status::kWaitingForStdin);
  recording.console().type(Bytes{'A'});
  EXPECT_EQ(recording.finish(), Status::kWaitingForTape);
  recording.tape().words.push_back(9);
  EXPECT_EQ(recording.finish(), Status::kEnded);
  EXPECT_THAT(recording.inputs(), ElementsAre('A', 9));
  EXPECT_THAT(recording.console().output(), ElementsAre('6', '5', '\n'));
  EXPECT_EQ(recording.oracle_log().calls.size(), 2);
}

TEST(Recording, AnEmptyTapeEndsTheRun) {
  Recording recording(statement_of({{kInput, 1}, {kQed}}), {}, {});
  recording.finish();
  EXPECT_EQ(recording.frontier().state.ending, (Ending{Cause::kTapeEmpty, 0}));
}

TEST(Recording, AProgramsOracleLeavesOnlyItsAnswer) {
  Recording recording(statement_of({with(kMov, 10, 0, 9),
                                    with(kMov, 11, 0, 20),
                                    call(Oracle::kAdvise),
                                    call(Oracle::kGetchar),
                                    {kInput, 2},
                                    {kInput, 3},
                                    {kInput, 4},
                                    with(kLoad, 5, 0, 0),
                                    {kQed},
                                    with(kAdd, 10, 10, 1),
                                    with(kStore, 10, 0, 0),
                                    call(Oracle::kHint),
                                    {kJmp, 0, 0, 1}}),
                      {.standard_input = {'x'}, .tape = {5}}, {});
  recording.finish();
  EXPECT_THAT(recording.inputs(), ElementsAre('x', 21, 5));
  EXPECT_EQ(recording.frontier().state.registers[5], 0);
  EXPECT_EQ(recording.frontier().state.time, 8);
}

TEST(Recording, AnOracleThatDoesNotReturnEndsTheRun) {
  Recording recording(statement_of({with(kMov, 10, 0, 2), call(Oracle::kAdvise), {kQed}}), {}, {});
  recording.finish();
  EXPECT_EQ(recording.frontier().state.ending->cause, Cause::kOracleFailed);
}

TEST(Recording, EndlessOutputStopsAtTheLimit) {
  Recording recording(
      statement_of({with(kMov, 10, 0, ~0U), call(Oracle::kPrint), with(kJmp, 0, 0, 1)}), {}, {});
  recording.finish();
  EXPECT_EQ(recording.frontier().state.ending->cause, Cause::kOutputLimit);
  EXPECT_EQ(recording.console().output().size(), Console::kMaxOutputBytes);
}

}  // namespace
}  // namespace zkm
