#include <gmock/gmock.h>

#include "assembler/testing.h"
#include "machine/interpreter.h"
#include "machine/testing/random_program.h"
#include "proof/bubble/testing.h"

namespace zkm::bubble {
namespace {

using testing::PlannedRun;
using zkm::testing::statement_of;

TEST(Circuit, HoldsForExactlyTheRunsThatTheEmulatorAccepts) {
  std::array<unsigned, 2> seen{};
  for (unsigned seed = 0; seed < 300; ++seed) {
    auto [statement, tape] = zkm::testing::random_run(seed, seed % 2 == 0);
    statement.accept = seed % 5 == 0 ? Accept::kFault : Accept::kQed;
    statement.also_faults = {seed % 3 == 0, seed % 7 < 3};
    if (seed % 15 == 0) statement.fault_in = {"", {{0, 20}, {64, 127}}};
    statement.delay = {seed % 4, 3};
    statement.register_delay = {seed % 3, 4};
    Machine machine(statement);
    if (run(machine, Replay{tape}, 200) != Stop::kEnded) continue;

    const bool accepted = is_accepted(*machine.state.ending, statement);
    ++seen[accepted];
    const std::string_view failed = PlannedRun(statement, tape).evaluated().failed;
    ASSERT_EQ(failed.empty(), accepted) << seed << ": " << failed;
  }
  EXPECT_GT(seen[0], 30);
  EXPECT_GT(seen[1], 30);
}

TEST(Circuit, PaddingChangesNothing) {
  Statement statement = statement_of("INPUT r1\nSTORE r1 r0 3\nQED");
  for (const Cycle cycles : {2, 3, 4, 7, 8, 10'001}) {
    statement.cycles = cycles;
    const PlannedRun run(statement, {5});
    EXPECT_EQ(run.plan.cycles(), cycles);
    EXPECT_EQ(run.evaluated().failed, "");
  }
  statement.cycles = 1;
  EXPECT_THROW(PlannedRun(statement, {5}), CycleBoundExceeded);
}

// The run fails `constraint`, and nothing else would have caught it.
void expect_stopped_by(const PlannedRun& run, std::string_view constraint) {
  EXPECT_EQ(run.evaluated().failed, constraint);
  EXPECT_EQ(run.evaluated(constraint).failed, "");
}

TEST(Circuit, APartialRunIsNoProof) {
  PlannedRun run(statement_of("MOV r1 1\nMOV r2 2\nQED"), {});
  run.instance.statement.cycles = 1;
  expect_stopped_by(run, "the run ends at QED");
  run.plan.steps[1].site = 2;
  expect_stopped_by(run, "the last instruction is the one at pc");
}

TEST(Circuit, HaltCannotBeSteppedOver) {
  Statement statement = statement_of("HALT\nQED");
  statement.cycles = 1;
  PlannedRun run(statement, {});
  run.plan.steps = {{0, Planner::Action::kExecute}, {1, Planner::Action::kPad}};
  expect_stopped_by(run, "the cycle did what the instruction says");
}

TEST(Circuit, TheRunStartsAtTheEntry) {
  PlannedRun run(statement_of(".entry late\nHALT\nlate: JMP 2\nQED"), {});
  run.instance = Instance(statement_of("HALT\nJMP 2\nQED"));
  run.instance.statement.cycles = 1;
  expect_stopped_by(run, "the fetched instruction is the one at pc");
}

TEST(Circuit, OnlyTheStatementsEndingCounts) {
  Statement statement =
      statement_of(".exit good bad\nINPUT r10\nBNZ r10 bad\ngood: HALT\nbad: HALT");
  statement.accept = Accept::kExit;
  EXPECT_EQ(PlannedRun(statement, {0}).evaluated().failed, "");
  expect_stopped_by(PlannedRun(statement, {1}), "the run exits with 0");
  statement.accept = Accept::kFault;
  expect_stopped_by(PlannedRun(statement, {0}), "the run ends in MEMFAULT");
}

TEST(Circuit, AnUnalignedAccessOrAUsedUpStackIsNoFault) {
  Statement statement = statement_of(".stride 4\n.stack 0x10000\nINPUT r1\nLOAD r2 r1 0\nQED");
  statement.accept = Accept::kFault;
  const PlannedRun real(statement, {0x10000});
  EXPECT_EQ(real.evaluated().failed, "");
  for (const Word harmless : {2U, 0xffecU, 0xfffcU}) {
    PlannedRun claimed = real;
    claimed.plan.inputs = {harmless};
    EXPECT_THAT(claimed.evaluated().failed, ::testing::StartsWith("a fault "));
  }
}

TEST(Circuit, TheStatementCanCountBothAsFaults) {
  Statement statement =
      statement_of(".stride 4\n.stack 0x10000\nINPUT r1\nLH r2 r1 0\nLOAD r2 r1 0\nQED");
  statement.accept = Accept::kFault;
  statement.also_faults = {.stack = true, .unaligned = true};
  for (const Word address : {1U, 2U, 7U, 0xffecU, 0xfffdU}) {
    EXPECT_EQ(PlannedRun(statement, {address}).evaluated().failed, "") << address;
  }
}

TEST(FaultCheck, ShowsOnlyAValueThatIsInARange) {
  const PlannedRun run(statement_of("QED"), {});
  const auto shown = [&](Word value, std::set<std::uint64_t> changes) {
    auto zk = run.prover();
    zk.changes = std::move(changes);
    const auto [one_range, low, high] = show_in_range(zk, Share(value), {{8, 11}, {32, 35}}, true);
    return one_range == Share() && low == Share() && high == Share();
  };
  for (Word value = 0; value < 40; ++value) {
    const bool is_in = value % 4 != 0 || value == 8 || value == 32;
    EXPECT_EQ(shown(value, {}), is_in) << value;
    // A cheat sets the low bits of the first distance, and picks any ranges.
    for (unsigned bits = 0; !is_in && bits < 1U << 11; ++bits) {
      std::set<std::uint64_t> changes;
      constexpr std::array<std::uint64_t, 11> kChoices{0, 1, 28, 29, 30, 31, 32, 33, 34, 35, 36};
      for (unsigned i = 0; i < kChoices.size(); ++i) {
        if (bit_of(bits, i)) changes.insert(kChoices[i]);
      }
      ASSERT_FALSE(shown(value, changes)) << value << ' ' << bits;
    }
  }
}

TEST(Circuit, AFaultCountsOnlyWhereTheStatementSays) {
  Statement statement =
      statement_of("INPUT r1\nINPUT r2\nINPUT r3\nLOAD r4 r1 0\nLOAD r4 r2 0\nLOAD r4 r3 0\nQED");
  statement.accept = Accept::kFault;
  statement.fault_in = {"middle", {{4, 4}}};
  EXPECT_EQ(PlannedRun(statement, {0, 99, 0}).evaluated().failed, "");
  expect_stopped_by(PlannedRun(statement, {99, 0, 0}), "a fault happens where the statement says");
  expect_stopped_by(PlannedRun(statement, {0, 0, 99}), "a fault happens where the statement says");
}

TEST(Circuit, OnlyAnAbortPointIsAnAbort) {
  Statement statement = statement_of(".abort 2\nINPUT r1\nJMP r1\nHALT\nHALT\nQED");
  statement.accept = Accept::kAbort;
  EXPECT_EQ(PlannedRun(statement, {2}).evaluated().failed, "");
  expect_stopped_by(PlannedRun(statement, {3}), "the run ends in an abort");
  expect_stopped_by(PlannedRun(statement, {4}), "the run ends in an abort");
}

TEST(Circuit, TheLongestGroupRunsAtTheHighestAddress) {
  std::string text = ".stride 4\n.code 0xffffffe8\nMOV r1 0\n";
  for (std::size_t i = 2; i < kMaxGroupSize; ++i) text += "| ADD r1 r1 1\n";
  EXPECT_EQ(PlannedRun(statement_of(text + "| PC r2 0\nQED"), {}).evaluated().failed, "");
}

const char* const kRevealing =
    ".reveal 4 8\nMOV r1 5\nSTORE r1 r0 4\nINPUT r1\nADD r1 r1 r1\nSTORE r1 r0 5\nMOV r2 "
    "0x1234\nSTORE r2 r0 6\nQED";

TEST(Circuit, RevealsWhatIsInMemoryAndNoOtherOutput) {
  const PlannedRun honest(statement_of(kRevealing), {0x80000021});
  EXPECT_EQ(honest.plan.revealed, (Bytes{0x42, 0, 0, 0, 0x34}));
  EXPECT_EQ(honest.evaluated().failed, "");

  for (const std::size_t byte : {0, 3, 4}) {
    PlannedRun run = honest;
    run.plan.revealed[byte] ^= 1;
    expect_stopped_by(run, "the revealed output is in memory");
  }
  PlannedRun longer = honest;
  longer.plan.revealed.push_back(0x12);
  expect_stopped_by(longer, "the revealed output is in memory");
}

TEST(Circuit, NoOtherWordCanStandInForARevealedOne) {
  PlannedRun run(statement_of(".reveal 2 0\n.data\n.word 0 0 1\n.code\nQED", 4), {});
  run.plan.revealed = {};
  const std::uint64_t last = run.evaluated().choices.size() - 1;
  EXPECT_EQ(run.evaluated({}, {last}).failed, "slot 0 holds the word that is revealed");
  EXPECT_EQ(run.evaluated("slot 0 holds the word that is revealed", {last}).failed, "");
}

// Appendix C leaves the overflow to the prover. Here she keeps it, and then tries every use.
TEST(Circuit, AWordThatKeptItsOverflowCannotBeUsed) {
  const std::string overflowing = "MOV r1 -1\nADD r1 r1 7\n";  // 6, or 2^32 + 6.
  for (const std::string use :
       {"EQZ r2 r1", "MOV r2 r1", "LOAD r2 r1 0", "LOAD r2 r0 r1", "JMP r1", "BNZ r1 end",
        "STORE r1 r0 0\nLOAD r2 r0 0\nMSB r3 r2", "CMOV r1 r0 5\nMUL r2 r1 1"}) {
    const PlannedRun run(statement_of(overflowing + use + "\nJMP end\n.code 6\nend: QED"), {});
    unsigned kept = 0;
    for (std::uint64_t choice = 0; choice < run.evaluated().choices.size(); ++choice) {
      auto zk = run.prover();
      zk.changes = {choice};
      Processor processor(zk, run.instance);
      Rom rom(zk, run.instance.rom);
      const auto rows = rom.fetch(zk, run.plan.steps.size());
      bool overflowed = false;
      for (Cycle cycle = 0; cycle < run.plan.cycles(); ++cycle) {
        zk.advisor.start_cycle();
        processor.cycle(zk, rows[cycle]);
        const Share result = processor.registers.slots()[0][SharedCache::kValue];
        if (cycle == 1) overflowed = zk.failed.empty() && result.value() >= kAddressCount;
      }
      if (!overflowed) continue;
      ++kept;
      EXPECT_THAT(zk.failed, ::testing::EndsWith("operand is a word")) << use;
    }
    EXPECT_GE(kept, 5) << use;
  }
}

TEST(Rom, EveryRowIsATrueEntryWhateverTheProverChooses) {
  const PlannedRun run(statement_of("MOV r1 3\nloop: SUB r1 r1 1\nBNZ r1 loop\nQED"), {});
  for (std::uint64_t choice = 0; choice < 41; ++choice) {
    auto zk = run.prover();
    zk.changes = {choice, (choice * 7) % 41};
    Rom rom(zk, run.instance.rom);
    for (const RomRow& row : rom.fetch(zk, rom.batch_size())) {
      const RomEntry entry{row[0].value(), row[1].value(), row[2].value()};
      EXPECT_THAT(run.instance.rom, ::testing::Contains(entry));
    }
    EXPECT_EQ(zk.choices.size(), 41);
  }
}

}  // namespace
}  // namespace zkm::bubble
