#pragma once

#include <algorithm>
#include <format>
#include <functional>
#include <ranges>

#include "assembler/disassembler.h"
#include "assembler/lowering.h"
#include "assembler/verification/specification.h"
#include "machine/testing/random_program.h"

// Every way to write an extended instruction, each with its lowering.
namespace zkm::verification {

inline auto extended_ops() {
  return instruction_table() | std::views::transform(&OpInfo::op) |
         std::views::filter(std::not_fn(is_core)) | std::ranges::to<std::vector>();
}

constexpr bool is_shift(Op op) { return op >= Op::kSll && op <= Op::kSra; }

// A call of `lower`.
struct Sample {
  Word immediate;
  Address return_address;
  std::vector<Instruction> code;
};

// The term that gives the immediate of each sample's instruction `i`.
inline Term explain_immediate(const std::vector<Sample>& samples, std::size_t i) {
  const auto always = [&](auto guess) {
    return std::ranges::all_of(samples,
                               [&](const Sample& s) { return s.code[i].immediate == guess(s); });
  };
  const Word first = samples.front().code[i].immediate;
  if (always([&](const Sample&) { return first; })) return word(first);
  if (always([](const Sample& s) { return s.immediate; })) return unknown_y();
  if (always([](const Sample& s) { return s.immediate >> 16; })) return lshr(unknown_y(), 16);
  if (always([](const Sample& s) { return s.immediate & 0xffff; })) return unknown_y() & 0xffff;
  if (always([](const Sample& s) { return s.return_address; })) return unknown_return_address();
  throw std::logic_error("a lowering depends on a constant in an unknown way");
}

// What `lower` gives for any return address, and any immediate that is the instruction's own in the
// bits `fixed`. It takes numbers, so this calls it on many and requires one shape of them all.
inline std::vector<Step> lower_for_any_constants(Instruction instruction, Word fixed) {
  const Word fixed_bits = instruction.immediate & fixed;
  testing::Dice dice(1);
  std::vector<Sample> samples;
  const auto sample = [&](Word immediate) {
    if (instruction.has_immediate) instruction.immediate = (immediate & ~fixed) | fixed_bits;
    const Address return_address = dice.word();
    samples.emplace_back(instruction.immediate, return_address, lower(instruction, return_address));
  };
  for (Word bit = 0; bit < 32; ++bit) {
    for (const Word power : {1U << bit, -(1U << bit)}) {
      for (const Word near : {power - 1, power, power + 1, bit, dice.word()}) sample(near);
    }
  }

  const auto shape = [](Instruction core) { return core.immediate = 0, core; };
  for (const Sample& other : samples) {
    if (!std::ranges::equal(other.code, samples.front().code, {}, shape, shape)) {
      throw std::logic_error("a lowering's shape depends on a constant");
    }
  }
  std::vector<Step> code;
  for (const Instruction& core : samples.front().code) {
    code.push_back({core, explain_immediate(samples, code.size())});
  }
  return code;
}

inline State any_state() {
  State state{.cell_exists = context->bool_const("cell_exists"), .cell = unknown("cell")};
  for (unsigned r = 0; r < kRegisterCount; ++r) {
    state.registers.push_back(unknown(std::format("r{}", r)));
  }
  return state;
}

struct Form {
  // A shift by an immediate stands for all those by the same amount mod 32; any other immediate
  // stands for every one.
  explicit Form(const Instruction& instruction) : step{instruction, unknown_y()} {
    const Word fixed = is_shift(instruction.op) && instruction.has_immediate ? 31 : 0;
    if (fixed != 0) step.immediate = (unknown_y() & word(~fixed)) | word(instruction.immediate);
    code = lower_for_any_constants(instruction, fixed);

    start.registers[instruction.a] = unknown("a");
    if (!instruction.has_immediate) start.registers[instruction.c] = unknown_y();
    start.registers[instruction.b] = unknown_x();
    start.cell_address = aligned_down(unknown_x() + step.last_operand(start));
  }

  [[nodiscard]] State expected() const { return specified(step, unknown_return_address(), start); }
  [[nodiscard]] std::string name() const { return to_string(step.instruction); }

  Step step;
  std::vector<Step> code;
  State start = any_state();
};

// Three registers give every aliasing; r0 is among them because unused fields hold it too.
// The first form has no aliasing and no immediate.
inline std::vector<Instruction> forms_of(Op op) {
  std::vector<Instruction> forms;
  const auto add = [&](Instruction form) {
    if (!register_in(form, Field::kA)) form.a = 0;
    if (!register_in(form, Field::kB)) form.b = 0;
    if (!std::ranges::contains(forms, form)) forms.push_back(form);
  };
  for (const Register a : {31, 13, 0}) {
    for (const Register b : {0, 31, 13}) {
      for (const Register c : {13, 0, 31}) add({op, a, b, c});
      for (Word amount = 0; amount < (is_shift(op) ? 32 : 1); ++amount) {
        add({op, a, b, 0, true, amount});
      }
    }
  }
  return forms;
}

}  // namespace zkm::verification
