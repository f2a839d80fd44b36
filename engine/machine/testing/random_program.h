#pragma once

#include <array>
#include <memory>
#include <random>
#include <vector>

#include "machine/statement.h"

namespace zkm::testing {

// A seed gives the same run on every platform: the standard fixes mt19937, but no distribution.
class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  Word below(std::size_t bound) { return static_cast<Word>(engine_() % bound); }
  bool one_in(Word count) { return below(count) == 0; }

  // Often a value at which arithmetic tends to go wrong.
  Word word() {
    static constexpr std::array<Word, 6> kEdges{0, 1, 32, 0x10000, 0x40000000, 0x80000000};
    if (one_in(2)) return static_cast<Word>(engine_()) >> (one_in(2) ? 0 : below(32));
    const Word edge = kEdges[below(kEdges.size())];
    return edge + below(3) - 1;
  }

 private:
  std::mt19937 engine_;
};

struct RandomRun {
  Statement statement;
  std::vector<Word> tape;
};

// A loop over `length` random instructions that mostly ends in QED, and otherwise in every other
// way that a run can end. Some have a MEMFAULT handler, a guard or a stack.
inline RandomRun random_run(unsigned seed, bool extended, Word length = 40) {
  static constexpr Register kCounter = 20;
  static constexpr Register kZero = 21;
  static constexpr Word kMemoryWords = 64;
  Dice dice(seed);

  Image image;
  image.stride = extended || dice.one_in(2) ? 4 : 1;
  const Word stride = image.stride;
  const auto add = [&](Instruction instruction) {
    image.addresses.push_back(static_cast<Address>(image.code.size()) * stride);
    image.code.push_back(instruction);
  };
  const auto with = [](Instruction instruction, Word immediate) {
    instruction.c = 0;
    instruction.has_immediate = true;
    instruction.immediate = immediate;
    return instruction;
  };

  for (Register r = 0; r < 8; ++r) add({.op = Op::kInput, .a = r});
  add(with({.op = Op::kMov, .a = kCounter}, 1 + dice.below(4)));
  const auto loop = static_cast<Word>(image.code.size());
  for (Word i = 0; i < length; ++i) {
    Instruction next{.op = static_cast<Op>(dice.below(extended ? kOpCount : 20))};
    if ((next.op == Op::kHalt || next.op == Op::kQed) && !dice.one_in(20)) next.op = Op::kLoad;
    for (const OperandInfo& operand : info(next.op).operands) {
      const auto any = static_cast<Register>(dice.below(8));
      (operand.field == Field::kA ? next.a : operand.field == Field::kB ? next.b : next.c) = any;
      if (operand.field == Field::kCOrImmediate && dice.one_in(2)) next = with(next, dice.word());
    }
    if (next.op == Op::kOracle) next = with(next, 100);
    if (is_jump(next.op) && !dice.one_in(40)) {
      next = with(next, std::min(loop + i + 1 + dice.below(3), loop + length) * stride);
    }
    if ((next.op == Op::kLoad || next.op == Op::kStore || is_part_word_access(next.op)) &&
        !dice.one_in(20)) {
      const bool byte = next.op == Op::kLb || next.op == Op::kLbu || next.op == Op::kSb;
      const Word lane = !is_part_word_access(next.op) ? 0 : dice.below(4) & (byte ? 3 : 2);
      const Word unaligned = dice.one_in(60) ? 1 : 0;
      next.b = kZero;
      next = with(next, (dice.below(42) * stride) + lane + unaligned);
    }
    add(next);
  }
  add(with({.op = Op::kSub, .a = kCounter, .b = kCounter}, 1));
  add(with({.op = Op::kBnz, .b = kCounter}, loop * stride));
  add({.op = Op::kQed});

  if (dice.one_in(2)) image.fault_handler = (loop + length) * stride;
  if (dice.one_in(2)) image.guards.push_back({40 * stride, (44 * stride) - 1});
  if (dice.one_in(2)) image.stack_top = 0x80000000;
  image.data.push_back({8 * stride, {dice.word(), dice.word(), dice.word()}});

  RandomRun run{{.image = std::make_shared<Image>(std::move(image)), .memory_words = kMemoryWords},
                std::vector<Word>(8 + (4 * length))};
  for (Word& word : run.tape) word = dice.word();
  return run;
}

}  // namespace zkm::testing
