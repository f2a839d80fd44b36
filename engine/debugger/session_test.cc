#include <gmock/gmock.h>

#include "debugger/testing.h"
#include "machine/error.h"
#include "machine/testing/random_program.h"

namespace zkm::testing {
namespace {

using ::testing::ElementsAre;

constexpr auto kCalls = R"(MOV r2 2
again: CALL r1 outer
  SUB r2 r2 1
  BNZ r2 again
  QED

outer: MOV r3 r1
  CALL r1 inner
  JMP r3
inner: ADD r4 r4 1
  JMP r1
)";

// The lines at which `motion` stops, until the run ends.
std::vector<unsigned> lines_of(Session& session, Motion motion, Time slice = Session::kSlice) {
  std::vector<unsigned> lines;
  while (session.state() != RunState::kEnded) {
    move(session, motion, slice);
    lines.push_back(line_of(session));
  }
  return lines;
}

void break_at(Session& session, unsigned line) {
  session.breakpoints().set(std::array{Location{"main.zkasm", line}}, {});
}

TEST(Stepping, StopsAtTheSameLinesWhateverTheSlice) {
  for (const Time slice : {1, 2, 3, 1000}) {
    EXPECT_THAT(lines_of(*debug(kCalls), Motion::kStepInto, slice),
                ElementsAre(2, 7, 8, 10, 11, 9, 3, 4, 2, 7, 8, 10, 11, 9, 3, 4, 5));
    EXPECT_THAT(lines_of(*debug(kCalls), Motion::kStepOver, slice),
                ElementsAre(2, 3, 4, 2, 3, 4, 5));
  }
}

TEST(Stepping, OutLeavesOneCallAtATime) {
  const auto session = debug(kCalls);
  go_to(*session, 4);
  ASSERT_EQ(line_of(*session), 10);
  EXPECT_THAT(lines_of(*session, Motion::kStepOut), ElementsAre(9, 3, 5));
}

TEST(Stepping, OverARecursiveCallReturnsToItsOwnFrame) {
  const auto session = debug(R"(MOV r2 5
  CALL r1 down
  QED
down: BZ r2 done
  STORE r1 r2 0
  SUB r2 r2 1
  CALL r1 down
  ADD r2 r2 1
  LOAD r1 r2 0
done: JMP r1)");
  go_to(*session, 5);
  ASSERT_EQ(line_of(*session), 7);
  move(*session, Motion::kStepOver);
  EXPECT_EQ(line_of(*session), 8);
  EXPECT_EQ(session->timeline().machine().state.registers[2], 4);
}

TEST(Stepping, StopsAtEachRoundOfALoopWithinOneLine) {
  const auto session = debug("again: JMP again", {.instruction_limit = 3});
  EXPECT_THAT(lines_of(*session, Motion::kStepOver), ElementsAre(1, 1, 1));
}

TEST(Stepping, TakesPcAndJumpForACall) {
  const auto session = debug("PC r1 2\nJMP f\nQED\nf: ADD r2 r2 1\nJMP r1");
  EXPECT_THAT(lines_of(*session, Motion::kStepOver), ElementsAre(2, 3));
}

TEST(Stepping, PassesThroughALibraryAndBlamesItsCaller) {
  constexpr auto kSource = R"(MOV r5 callback
  CALL r1 apply
  CALL r1 apply
  QED
callback: ADD r6 r6 1
  JMP r2
.include "lib.zkasm")";
  constexpr auto kLibrary = "apply: CALL r2 r5\nSUB r7 r6 1\nBNZ r7 fail\nJMP r1\nfail: HALT";
  const auto session = debug(kSource, {}, kLibrary);
  EXPECT_THAT(lines_of(*session, Motion::kStepInto), ElementsAre(2, 5, 6, 3, 5, 6, 3));
  EXPECT_EQ(session->ending()->location, (Location{"main.zkasm", 3}));
  EXPECT_EQ(session->ending()->outcome, Outcome::kHalt);
  EXPECT_FALSE(session->ending()->accepted);
}

TEST(Breakpoints, MoveToTheNextLineWithCode) {
  const std::array<Location, 3> lines{{{"main.zkasm", 6}, {"main.zkasm", 12}, {"other.zkasm", 1}}};
  EXPECT_THAT(debug(kCalls)->breakpoints().set(lines, {}),
              ElementsAre(7, std::nullopt, std::nullopt));
}

TEST(Breakpoints, AreHitEachTimeAndInterruptAStep) {
  const auto session = debug(kCalls);
  break_at(*session, 10);
  EXPECT_THAT(lines_of(*session, Motion::kContinue), ElementsAre(10, 10, 5));
  go_to(*session, 1);
  EXPECT_EQ(move(*session, Motion::kStepOver), RunState::kAtBreakpoint);
  EXPECT_EQ(move(*session, Motion::kRunToEnd), RunState::kEnded);
}

TEST(Breakpoints, HoldAtTheFirstAndTheLastInstruction) {
  const auto session = debug(kCalls);
  session->breakpoints().set({}, std::array<CodeIndex, 3>{0, 4, 1000});
  EXPECT_THAT(lines_of(*session, Motion::kContinue), ElementsAre(1, 5, 5));
  EXPECT_TRUE(session->ending()->accepted);
  session->restart();
  EXPECT_EQ(move(*session, Motion::kContinue), RunState::kAtBreakpoint);
  EXPECT_FALSE(session->ending());
}

TEST(Session, AnEndlessLoopCanBePausedAndStopsAtTheLimit) {
  const auto session = debug("again: CALL r1 again", {.instruction_limit = 3'000'000});
  session->move(Motion::kContinue);
  session->work(100);
  session->pause();
  session->work(100);
  EXPECT_EQ(session->state(), RunState::kPaused);
  EXPECT_EQ(session->timeline().time(), 100);

  EXPECT_EQ(move(*session, Motion::kContinue), RunState::kEnded);
  EXPECT_EQ(session->ending()->outcome, Outcome::kLimit);
  EXPECT_EQ(session->timeline().trail().depth(), 3'000'000);
}

TEST(Session, WaitsForTypedInputAndKeepsItAsAWitness) {
  const auto session = debug("INPUT r1\nORACLE getchar\nINPUT r2\nORACLE getchar\nINPUT r3\nQED",
                             {.interactive_stdin = true, .interactive_tape = true});
  EXPECT_EQ(move(*session, Motion::kContinue), RunState::kWaitingForTape);
  EXPECT_THROW(session->type(Input::kTape, "7 seven"), InputError);
  session->type(Input::kTape, "0x10");
  EXPECT_EQ(settle(*session), RunState::kWaitingForStdin);
  session->type(Input::kStdin, "a");
  EXPECT_EQ(settle(*session), RunState::kWaitingForStdin);
  session->close(Input::kStdin);
  EXPECT_EQ(settle(*session), RunState::kEnded);

  EXPECT_THAT(session->timeline().recording().inputs(), ElementsAre(16, 'a', 0xffffffff));
  EXPECT_THAT(session->witness().tape, ElementsAre(16));
  EXPECT_THAT(session->witness().standard_input, ElementsAre('a'));
  EXPECT_THROW(session->type(Input::kStdin, "b"), InputError);
}

TEST(Session, GoesToAnyMomentOfALongRun) {
  // Five instructions a round, so that the time tells the round and the place in it.
  const auto session = debug("again: CALL r1 f\nJMP again\nf: ADD r2 r2 1\nSTORE r2 r0 3\nJMP r1");
  Dice dice(1);
  for (int trial = 0; trial < 40; ++trial) {
    const Time time = dice.below(2'000'000);
    ASSERT_EQ(go_to(*session, time), RunState::kPaused);
    EXPECT_EQ(session->timeline().machine().load(3), (time + 2) / 5);
    EXPECT_EQ(line_of(*session), std::to_array({1U, 3U, 4U, 5U, 2U})[time % 5]);
    EXPECT_EQ(session->timeline().trail().depth(), time % 5 != 0 && time % 5 != 4);
  }
}

TEST(Session, StepsBackThroughRandomRunsAsTheyWentForwards) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    const RandomRun random = random_run(seed, seed % 2 == 0);
    Recording reference(random.statement, {.tape = random.tape}, {.instruction_limit = 500});
    std::vector<ProcessorState> states;
    do {
      states.resize(reference.frontier().state.time);
      states.push_back(reference.frontier().state);
    } while (reference.extend(1) != Recording::Status::kEnded);

    Session session(random.statement, {}, {.tape = random.tape}, {.instruction_limit = 500});
    ASSERT_EQ(move(session, Motion::kRunToEnd), RunState::kEnded);
    EXPECT_EQ(session.ending()->outcome, outcome(*reference.frontier().state.ending));
    for (; !states.empty(); states.pop_back()) {
      go_to(session, states.back().time);
      ASSERT_EQ(session.timeline().machine().state.registers, states.back().registers) << seed;
      ASSERT_EQ(session.timeline().trail().site(), states.back().next) << seed;
    }
  }
}

}  // namespace
}  // namespace zkm::testing
