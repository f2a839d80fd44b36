// A proof is sound if each cycle is: whatever the prover chooses, either a constraint fails, or the
// processor makes the right step, or it stays as it is.

#include <gmock/gmock.h>

#include <format>
#include <map>

#include "assembler/testing.h"
#include "proof/bubble/testing.h"

namespace zkm::bubble {
namespace {

using testing::Cheat;
using testing::PlannedRun;

// What a processor stands for. A word that kept its overflow still stands for its residue.
struct State {
  explicit State(const Processor& processor)
      : pc{processor.pc.label.value(), processor.pc.offset.value()} {
    const auto residue = [](Share value) {
      const bool negative = value.value() > Field40::kModulus / 2;
      return static_cast<Word>(negative ? value.value() - Field40::kModulus : value.value());
    };
    for (const auto& [name, value] : processor.registers.slots())
      registers[name.value()] = residue(value);
    for (const auto& [address, value] : processor.memory.slots())
      memory[address.value() % 17] = residue(value);
  }
  bool operator==(const State&) const = default;

  std::array<std::uint64_t, 2> pc;
  std::array<Word, kRegisterCount> registers{};
  std::array<Word, 17> memory{};  // kNoAddress lands on the last.
};

// A run that stands before one instruction, which has r1, r2 and r3 to work on.
class Scene {
 public:
  Scene(const std::string& instruction, const std::array<Word, 3>& values, bool at_fault_check)
      : run_(statement_for(instruction, at_fault_check), {values[0], values[1], values[2], 77}),
        prover_(run_.prover()),
        processor_(prover_, run_.instance) {
    while (run_.plan.steps[cycle_].site != kSite ||
           run_.plan.steps[cycle_].action == Planner::Action::kAwaitFaultCheck) {
      prover_.advisor.start_cycle();
      processor_.cycle(prover_, row(run_.plan.steps[cycle_++].site));
    }
    EXPECT_EQ(checks_for_fault(cycle_), at_fault_check) << instruction;
    EXPECT_EQ(prover_.failed, "");
    prover_.advisor.start_cycle();
    prover_.choices.clear();
  }

  bool can_be_cheated(std::string_view unchecked) {
    prover_.unchecked = unchecked;
    Cheat honest = prover_;
    Processor after = processor_;
    after.cycle(honest, row(kSite));
    EXPECT_EQ(honest.failed, "");
    right_ = State(after);
    const std::uint64_t count = honest.choices.size();

    // Any one or two choices, which includes the same one twice.
    for (std::uint64_t first = 0; first < count; ++first) {
      for (std::uint64_t second = first; second < count; ++second) {
        if (succeeds([&](Cheat& cheat) { cheat.changes = {first, second}; })) return true;
      }
    }
    // Any other instruction's control bits, also in a cycle that is said to be skipped or to fault.
    for (unsigned bits = 0; bits < 1U << 13; ++bits) {
      const Control control{static_cast<Result>((bits % 16) % kResultRows),
                            static_cast<Flow>((bits >> 4) % 4),
                            bit_of(bits, 6),
                            bit_of(bits, 7),
                            bit_of(bits, 8),
                            bit_of(bits, 9),
                            bit_of(bits, 12)};
      if (succeeds([&](Cheat& cheat) {
            cheat.advisor.now() = {bit_of(bits, 10), bit_of(bits, 11), control, 77};
          }))
        return true;
    }
    // Another entry of the ROM, which differs in its immediate alone.
    return succeeds([](Cheat&) {}, kTwinSite);
  }

 private:
  static constexpr CodeIndex kSite = 7;
  static constexpr CodeIndex kTwinSite = 9;

  static Statement statement_for(const std::string& instruction, bool at_fault_check) {
    Statement statement = zkm::testing::statement_of(std::format(
        ".guard 4 7\n.memfault caught\n.data\n.word 10 11 12 13\n.code\n"
        "MOV r9 {0}\nwait: SUB r9 r9 1\nBNZ r9 wait\nMOV r9 0\nINPUT r1\nINPUT r2\nINPUT r3\n"
        "{1}\nQED\nMOV r1 5\nthere: QED\ncaught: QED",
        at_fault_check ? (kFaultCheckPeriod - 6) / 2 : 1, instruction));
    statement.delay = {};
    return statement;
  }

  [[nodiscard]] RomRow row(CodeIndex site) const {
    RomRow shares;
    for (unsigned i = 0; i < kRomColumns; ++i) shares[i] = Share(run_.instance.rom[site][i]);
    return shares;
  }

  bool succeeds(auto&& tamper, CodeIndex fetched = kSite) const {
    Cheat cheat = prover_;
    tamper(cheat);
    Processor processor = processor_;
    processor.cycle(cheat, row(fetched));
    if (!cheat.failed.empty()) return false;

    State reached(processor);
    if (reached == State(processor_)) return false;
    const Instruction& instruction = run_.instance.statement.image->code[kSite];
    if (instruction.op == Op::kInput)
      reached.registers[instruction.a] = right_->registers[instruction.a];
    return reached != right_;
  }

  PlannedRun run_;
  Cheat prover_;
  Processor processor_;
  Cycle cycle_ = 0;
  std::optional<State> right_;
};

struct Trial {
  std::string instruction;
  std::array<Word, 3> values;
  bool at_fault_check = false;
};

std::vector<Trial> trials() {
  std::vector<Trial> all{{"LOAD r1 r2 0", {5, 0, 0}, true},
                         {"LOAD r1 r2 r3", {5, 1, 2}, true},
                         {"STORE r1 r2 r3", {5, 4, 4}, true},
                         {"ADD r1 r2 r3", {5, 2, 3}, true},
                         {"LOAD r1 r2 r3", {5, 2, 3}, true},
                         {"STORE r1 r2 r3", {5, ~0U, 0}, true},
                         {"LOAD r1 r2 r3", {5, ~0U, 3}},
                         {"STORE r1 r2 1", {5, 8, 0}},
                         {"STORE r2 r2 r2", {0, 1, 0}},
                         {"LOAD r2 r2 r2", {0, 1, 0}},
                         {"JMP r3", {0, 0, 10}},
                         {"JMP there", {}},
                         {"BNZ r2 there", {0, 0, 0}},
                         {"BNZ r2 r3", {0, 1U << 31, 10}},
                         {"INPUT r1", {}},
                         {"ORACLE 100", {1, 2, 3}},
                         {"PC r1 r3", {0, 0, ~0U}},
                         {"MOV r1 -1", {}},
                         {"MOV r1 r2", {1, 2, 3}},
                         {"EQZ r1 r2", {7, 0, 0}},
                         {"EQZ r1 r1", {1, 0, 0}},
                         {"MSB r1 r2", {7, 1U << 31, 0}},
                         {"POW2 r1 r2", {7, 31, 0}},
                         {"POW2 r1 r2", {7, 32, 0}},
                         {"CMOV r1 r2 r3", {7, 0, 9}},
                         {"PC r1 0\n| HALT", {}}};
  for (const std::string op : {"CMOV", "ADD", "SUB", "MUL", "XOR", "AND", "OR"}) {
    all.push_back({op + " r1 r2 r3", {7, 0xdeadbeef, ~0U}});
    all.push_back({op + " r1 r1 r1", {0x80000001, 0, 0}});
  }
  return all;
}

TEST(Processor, NoChoiceMakesAWrongStep) {
  for (const auto& [instruction, values, at_fault_check] : trials()) {
    EXPECT_FALSE(Scene(instruction, values, at_fault_check).can_be_cheated({})) << instruction;
  }
}

TEST(Processor, EveryConstraintStopsSomeCheat) {
  for (const char* constraint :
       {"the fetched instruction is the one at pc", "the first operand is a word",
        "the second operand is a word", "the condition is the register's",
        "the cycle did what the instruction says", "slot 0 holds the word that is accessed",
        "a fault lies in one range", "only an access faults", "a fault is not below its range",
        "a fault is not above its range"}) {
    EXPECT_TRUE(std::ranges::any_of(trials(), [&](const Trial& trial) {
      return Scene(trial.instruction, trial.values, trial.at_fault_check)
          .can_be_cheated(constraint);
    })) << constraint;
  }
}

}  // namespace
}  // namespace zkm::bubble
