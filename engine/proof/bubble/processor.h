#pragma once

#include <utility>

#include "cache/planner.h"
#include "proof/bubble/alu.h"
#include "proof/bubble/instance.h"
#include "proof/bubble/rom.h"
#include "proof/bubble/shared_cache.h"

namespace zkm::bubble {

// The microarchitecture of section VII: its state, and the circuit for one cycle.
class Processor {
 public:
  Processor(const auto& zk, const Instance& instance)
      : pc(constant(zk, instance.statement.image->entry)),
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
    const auto flag = [](bool Control::* which) {
      return [which](auto& advisor) { return advisor.now().control.*which; };
    };
    zk.prove_zero(instruction[kLabel] - pc, "the fetched instruction is the one at pc");

    auto& [word_address, word] = memory.tick(zk);
    const auto [first_register, x] = registers.tick(zk);
    const auto [second_register, second] = registers.tick(zk);
    auto& [target_register, target] = registers.tick(zk);

    // The second operand: a register, the immediate, or any word for INPUT.
    const auto [uses_immediate, to_immediate] =
        times_choice(zk, flag(&Control::uses_immediate), one, instruction[kImmediate] - second);
    const Share operand = second + to_immediate;
    const AluOutputs out = alu(zk, x, [&](auto& advisor) {
      return advisor.now().control.takes_input ? advisor.now().input : operand.value();
    });
    const auto [takes_input, to_input] =
        times_choice(zk, flag(&Control::takes_input), one, out.y - operand);
    zk.prove_zero(operand + to_input - out.y, "the second operand is a word");

    // CMOV and BNZ.
    const Share next = instruction[kSuccessor];
    const auto [x_is_nonzero, to_moved, to_taken] =
        times_choice(zk, [&](auto&) { return x != Share(); }, one, out.y - target, out.y - next);
    zk.prove_zero(x_is_nonzero + out.x_is_zero - one, "the condition is the register's");

    std::array<Share, kResultRows> results{
        target,       out.y,          target + to_moved, word,          out.bits_xor,
        out.bits_and, out.bits_or,    out.x_is_zero,     out.y_top_bit, out.two_to_the_y,
        out.sum,      out.difference, out.product,       pc + out.y};
    const auto result_row = [](auto& advisor) {
      return std::to_underlying(advisor.now().control.result);
    };

    // The prover subtracts the overflow unchecked (appendix C). A wrong amount leaves the right
    // residue outside the range of a word; from there it can be copied, but not changed or used,
    // because only these rows lose an overflow and all of them start from decomposed operands.
    const Share overflow =
        kTwoToThe32 * input(zk, kOverflowBits, [&](auto& advisor) {
          const bool is_address = advisor.now().control.accesses_memory;
          return (is_address ? out.sum : results[result_row(advisor)]).value() >> kWordBits;
        });
    for (auto row = std::to_underlying(Result::kSum); row < kResultRows; ++row)
      results[row] -= overflow;

    const Share address = out.sum - overflow;
    const auto [accesses_memory, wrong_address] =
        times_choice(zk, flag(&Control::accesses_memory), one, word_address - address);
    const auto [stores, to_stored] = times_choice(zk, flag(&Control::stores), one, target - word);

    const Selection result = look_up(zk, results, result_row);
    const Selection flow =
        look_up(zk, std::array{pc, next, out.y, next + to_taken},
                [](auto& advisor) { return std::to_underlying(advisor.now().control.flow); });

    // Decoding. If the prover skips, every control bit must be zero, and that changes nothing.
    const WordParts<Share> parts{result.row,
                                 flow.row,
                                 uses_immediate,
                                 takes_input,
                                 accesses_memory,
                                 stores,
                                 {first_register, second_register, target_register}};
    const auto [expected_control] = times_choice(
        zk, [](auto& advisor) { return !advisor.now().skips; },
        instruction[kWord] - parts.register_bits());
    zk.prove_zero(expected_control - parts.control_bits(),
                  "the cycle did what the instruction says");

    Effects effects{result.value - target, to_stored, flow.value, wrong_address};
    if (checks_for_fault(cycles_++)) check_for_fault(zk, accesses_memory, address, effects);
    zk.prove_zero(effects.wrong_address, "slot 0 holds the word that is accessed");
    target += effects.to_result;
    word += effects.to_stored;
    pc = effects.pc;
  }

  Share pc;
  SharedCache registers;
  SharedCache memory;

 private:
  static constexpr unsigned kOverflowBits = 5;

  struct Effects {
    Share to_result;
    Share to_stored;
    Share pc;
    Share wrong_address;
  };

  // Section VII-E. The prover may show that the cycle's access lies in a range that does not exist,
  // by its distances from both ends. The cycle then has no effect but to enter the handler.
  [[gnu::noinline]] void check_for_fault(auto& zk, Share accesses_memory, Share address,
                                         Effects& effects) const {
    const auto faults = [](auto& advisor) { return advisor.now().faults; };
    Share ranges_chosen;
    Share first;
    Share last;
    for (const Range& range : instance_->space.faulting_ranges()) {
      const Share chosen = input(zk, 1, [&](auto& advisor) {
        return faults(advisor) && range.contains(static_cast<Address>(address.value()));
      });
      ranges_chosen += chosen;
      first += chosen * Field40(range.first);
      last += chosen * Field40(range.last);
    }
    const Share below = input(zk, kWordBits, [&](auto&) { return (address - first).value(); });
    const Share above = input(zk, kWordBits, [&](auto&) { return (last - address).value(); });

    const auto [faulted, no_access, too_low, too_high, undo_result, undo_store, to_handler,
                excused] =
        times_choice(zk, faults, zk.one(), zk.one() - accesses_memory, address - first - below,
                     last - address - above, effects.to_result, effects.to_stored,
                     constant(zk, instance_->memfault_label) - effects.pc, effects.wrong_address);
    zk.prove_zero(ranges_chosen - faulted, "a fault lies in one range");
    zk.prove_zero(no_access, "only an access faults");
    zk.prove_zero(too_low, "a fault is not below its range");
    zk.prove_zero(too_high, "a fault is not above its range");
    effects = {effects.to_result - undo_result, effects.to_stored - undo_store,
               effects.pc + to_handler, effects.wrong_address - excused};
  }

  const Instance* instance_;
  Cycle cycles_ = 0;
};

}  // namespace zkm::bubble
