#pragma once

#include <utility>

#include "cache/planner.h"
#include "machine/statement_block.h"
#include "proof/bubble/alu.h"
#include "proof/bubble/fault_check.h"
#include "proof/bubble/instance.h"
#include "proof/bubble/rom.h"
#include "proof/bubble/shared_cache.h"

namespace zkm::bubble {

// The microarchitecture of section VII: its state, and the circuit for one cycle.
class Processor {
 public:
  Processor(const auto& zk, const Instance& instance)
      : pc{constant(zk, instance.statement.image->entry), Share()},
        registers(zk, kRegisterCount, instance.statement.register_delay,
                  [](Word r) { return std::pair<Word, Word>(r, 0); }),
        memory(zk, instance.space.word_count(), instance.statement.delay,
               [&, words = initial_memory(instance.statement, instance.space)](WordIndex i) {
                 return std::pair(instance.space.address_of(i), words[i]);
               }),
        instance_(&instance) {}

  // Works out what every instruction would do, and keeps what the prover says that this one does.
  void cycle(auto& zk, const RomRow& instruction) {
    const Share one = zk.one();
    const auto control = [](bool Control::* bit) {
      return [bit](auto& advisor) { return advisor.now().control.*bit; };
    };
    zk.prove_zero(instruction[kLabel] - pc.label, "the fetched instruction is the one at pc");

    auto& [word_address, word] = memory.tick(zk);
    const auto [first_register, x] = registers.tick(zk);
    const auto [second_register, second] = registers.tick(zk);
    auto& [target_register, target] = registers.tick(zk);

    // The second operand: a register, the immediate, or any word for INPUT.
    const auto [uses_immediate, to_immediate] =
        times_choice(zk, control(&Control::uses_immediate), one, instruction[kImmediate] - second);
    const Share operand = second + to_immediate;
    const AluOutputs out = alu(zk, x, [&](auto& advisor) {
      return advisor.now().control.takes_input ? advisor.now().input : operand.value();
    });
    const auto [takes_input, to_input] =
        times_choice(zk, control(&Control::takes_input), one, out.y - operand);
    zk.prove_zero(operand + to_input - out.y, "the second operand is a word");

    // What follows is the next instruction of the group, or the next address.
    const Share next_offset = pc.offset + (one * kTwoToThe32);
    const auto [ends_group, unwound] =
        times_choice(zk, control(&Control::ends_group), one, next_offset);
    const Share code_address = pc.label - pc.offset;
    const ProgramCounter next{
        code_address + next_offset - unwound + (ends_group * Field40(instance_->space.stride())),
        next_offset - unwound};

    // CMOV and BNZ.
    const auto [x_is_nonzero, to_moved, to_taken, left_behind] = times_choice(
        zk, [&](auto&) { return x != Share(); }, one, out.y - target, out.y - next.label,
        next.offset);
    zk.prove_zero(x_is_nonzero + out.x_is_zero - one, "the condition is the register's");

    std::array<Row<1>, kResultRows> results{{{target},
                                             {out.y},
                                             {target + to_moved},
                                             {word},
                                             {out.bits_xor},
                                             {out.bits_and},
                                             {out.bits_or},
                                             {out.x_is_zero},
                                             {out.y_top_bit},
                                             {out.two_to_the_y},
                                             {out.sum},
                                             {out.difference},
                                             {out.product},
                                             {code_address + out.y}}};
    const std::array<Row<2>, 4> flows{{{pc.label, pc.offset},
                                       {next.label, next.offset},
                                       {out.y, Share()},
                                       {next.label + to_taken, next.offset - left_behind}}};
    const auto result_row = [](auto& advisor) {
      return std::to_underlying(advisor.now().control.result);
    };
    const auto flow_row = [](auto& advisor) {
      return std::to_underlying(advisor.now().control.flow);
    };

    // The prover subtracts the overflow unchecked (appendix C). A wrong amount leaves the right
    // residue outside the range of a word; from there it can be copied, but not changed or used,
    // because only these rows lose an overflow and all of them start from decomposed operands.
    const Share overflow =
        kTwoToThe32 * input(zk, kOverflowBits, [&](auto& advisor) {
          const bool is_address = advisor.now().control.accesses_memory;
          return (is_address ? out.sum : results[result_row(advisor)][0]).value() >> kWordBits;
        });
    for (auto row = std::to_underlying(Result::kSum); row < kResultRows; ++row)
      results[row][0] -= overflow;

    const Share address = out.sum - overflow;
    const auto [accesses_memory, wrong_address] =
        times_choice(zk, control(&Control::accesses_memory), one, word_address - address);
    const auto [stores, to_stored] =
        times_choice(zk, control(&Control::stores), one, target - word);
    const Selection result = look_up(zk, results, result_row);
    const Selection flow = look_up(zk, flows, flow_row);

    // Decoding. If the prover skips, every control bit must be zero, and that changes nothing.
    const WordParts<Share> parts{
        result.index,    flow.index,
        uses_immediate,  takes_input,
        accesses_memory, stores,
        ends_group,      {first_register, second_register, target_register}};
    const auto [expected_control] = times_choice(
        zk, [](auto& advisor) { return !advisor.now().skips; },
        instruction[kWord] - parts.register_bits());
    zk.prove_zero(expected_control - parts.control_bits(),
                  "the cycle did what the instruction says");

    Effects effects{result.row[0] - target, to_stored, {flow.row[0], flow.row[1]}, wrong_address};
    if (checks_for_fault(cycles_++))
      check_for_fault(zk, *instance_, {accesses_memory, address, code_address}, effects);
    zk.prove_zero(effects.wrong_address, "slot 0 holds the word that is accessed");
    target += effects.to_result;
    word += effects.to_stored;
    pc = effects.pc;
  }

  ProgramCounter pc;
  SharedCache registers;
  SharedCache memory;

 private:
  static constexpr unsigned kOverflowBits = 5;

  const Instance* instance_;
  Cycle cycles_ = 0;
};

}  // namespace zkm::bubble
