#include "machine/interpreter.h"

#include <gmock/gmock.h>

#include <map>

#include "machine/testing/random_program.h"

namespace zkm {
namespace {

// Figure 3 of the paper, read as plainly as possible, for images without groups or gaps in code.
struct NaiveMachine {
  explicit NaiveMachine(const Statement& statement) : image(*statement.image) {
    const Word stack = image.stack_top ? statement.memory_words / 4 : 0;
    for (Word i = 0; i < statement.memory_words - stack; ++i) memory[i * image.stride] = 0;
    for (Word i = 1; i <= stack; ++i) memory[*image.stack_top - (i * image.stride)] = 0;
    for (const Range& guard : image.guards) {
      std::erase_if(memory, [&](const auto& cell) { return guard.contains(cell.first); });
    }
    for (const Segment& segment : image.data) {
      for (Word i = 0; i < segment.words.size(); ++i)
        memory[segment.address + (i * image.stride)] = segment.words[i];
    }
  }

  // False where the machine is stuck or an access fails.
  bool step(std::span<const Word> tape) {
    const Instruction& it = image.code[pc / image.stride];
    const std::uint64_t x = r[it.b];
    const std::uint64_t y = it.has_immediate ? it.immediate : r[it.c];
    const auto address = static_cast<Address>(x + y);
    std::uint64_t next = pc + image.stride;
    if (it.op == Op::kHalt || it.op == Op::kQed) return false;
    if ((it.op == Op::kLoad || it.op == Op::kStore) && !memory.contains(address)) return false;
    if (it.op == Op::kJmp || (it.op == Op::kBnz && x != 0)) next = y;
    if (next % image.stride != 0 || next / image.stride >= image.code.size()) return false;

    const std::map<Op, std::uint64_t> results{{Op::kMov, y},
                                              {Op::kCmov, x != 0 ? y : r[it.a]},
                                              {Op::kAdd, x + y},
                                              {Op::kSub, x - y},
                                              {Op::kMul, x * y},
                                              {Op::kXor, x ^ y},
                                              {Op::kAnd, x & y},
                                              {Op::kOr, x | y},
                                              {Op::kEqz, x == 0},
                                              {Op::kMsb, y >= 0x80000000},
                                              {Op::kPow2, y < 64 ? std::uint64_t{1} << y : 0},
                                              {Op::kPc, pc + y}};
    if (results.contains(it.op)) r[it.a] = results.at(it.op) % kAddressCount;
    if (it.op == Op::kLoad) r[it.a] = memory[address];
    if (it.op == Op::kStore) memory[address] = r[it.a];
    if (it.op == Op::kInput) r[it.a] = tape[taken++];
    pc = next;
    return true;
  }

  const Image& image;
  std::map<Address, Word> memory;
  std::array<Word, kRegisterCount> r{};
  Address pc = 0;
  std::size_t taken = 0;
};

TEST(Interpreter, CoreCodeAgreesWithANaiveModel) {
  Time compared = 0;
  for (unsigned seed = 0; seed < 300; ++seed) {
    const auto [statement, tape] = testing::random_run(seed, false);
    NaiveMachine model(statement);
    Machine machine(statement);
    for (Time time = 1; time < 200 && model.step(tape); ++time, ++compared) {
      run(machine, Replay{tape}, time);
      ASSERT_EQ(machine.state.registers, model.r) << seed;
      ASSERT_EQ(statement.image->addresses[machine.state.next], model.pc) << seed;
    }
    ASSERT_EQ(machine.space().word_count(), model.memory.size());
    for (const auto& [address, value] : model.memory)
      ASSERT_EQ(machine.load(address), value) << seed;
  }
  EXPECT_GT(compared, 10'000);
}

Statement loading_from(Address address, Op load = Op::kLoad) {
  const Image image{.stride = 4,
                    .code = {{load, 1, 0, 0, true, address}, {Op::kQed}},
                    .addresses = {0, 4},
                    .base = 0x1000,
                    .guards = {{0x1010, 0x1013}},
                    .stack_top = 0x80000000};
  return {.image = std::make_shared<Image>(image), .memory_words = 16};
}

Cause cause_of(const Statement& statement) {
  Machine machine(statement);
  run(machine, Replay{}, 10);
  return machine.state.ending->cause;
}

TEST(Interpreter, OnlyAnAddressOutsideMemoryFaults) {
  const std::map<Address, Cause> causes{
      {0, Cause::kFault},          {0xffc, Cause::kFault},    {0x1000, Cause::kQed},
      {0x1002, Cause::kUnaligned}, {0x1010, Cause::kFault},   {0x1013, Cause::kFault},
      {0x102c, Cause::kQed},       {0x1030, Cause::kFault},   {0x7fffffec, Cause::kStackOverflow},
      {0x7ffffff0, Cause::kQed},   {0x7ffffffc, Cause::kQed}, {0x80000000, Cause::kFault},
      {0xffffffff, Cause::kFault}};
  for (const auto& [address, cause] : causes)
    EXPECT_EQ(cause_of(loading_from(address)), cause) << address;
  EXPECT_EQ(cause_of(loading_from(0x1002, Op::kLh)), Cause::kQed);
  EXPECT_EQ(cause_of(loading_from(0x1003, Op::kLh)), Cause::kUnaligned);
  EXPECT_EQ(cause_of(loading_from(0x102f, Op::kLb)), Cause::kQed);
}

TEST(Interpreter, AHandlerCatchesAFaultUnlessTheStatementIsAboutIt) {
  Statement statement = loading_from(0);
  Image image = *statement.image;
  image.fault_handler = 4;
  statement.image = std::make_shared<Image>(image);
  EXPECT_EQ(cause_of(statement), Cause::kQed);
  statement.accept = Accept::kFault;
  EXPECT_EQ(cause_of(statement), Cause::kFault);
}

}  // namespace
}  // namespace zkm
