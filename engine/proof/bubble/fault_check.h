#pragma once

#include "proof/bubble/algebra.h"
#include "proof/bubble/instance.h"

namespace zkm::bubble {

struct ProgramCounter {
  Share label;
  Share offset;  // What the label has on top of its group's address.
};

// What a cycle is about to do.
struct Effects {
  Share to_result;
  Share to_stored;
  ProgramCounter pc;
  Share wrong_address;  // Zero unless it accesses a word that is not in slot 0.
};

// The periodic check of section VII-E. The prover may show that the cycle's access lies in a range
// that does not exist, by its distances from both ends. The cycle then only enters the handler.
[[gnu::noinline]] void check_for_fault(auto& zk, const Instance& instance, Share accesses_memory,
                                       Share address, Effects& effects) {
  const auto faults = [](auto& advisor) { return advisor.now().faults; };
  Share ranges_chosen;
  Share first;
  Share last;
  for (const Range& range : instance.space.faulting_ranges()) {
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
              left_behind, excused] =
      times_choice(zk, faults, zk.one(), zk.one() - accesses_memory, address - first - below,
                   last - address - above, effects.to_result, effects.to_stored,
                   constant(zk, instance.memfault_label) - effects.pc.label, effects.pc.offset,
                   effects.wrong_address);
  zk.prove_zero(ranges_chosen - faulted, "a fault lies in one range");
  zk.prove_zero(no_access, "only an access faults");
  zk.prove_zero(too_low, "a fault is not below its range");
  zk.prove_zero(too_high, "a fault is not above its range");
  effects = {effects.to_result - undo_result,
             effects.to_stored - undo_store,
             {effects.pc.label + to_handler, effects.pc.offset - left_behind},
             effects.wrong_address - excused};
}

}  // namespace zkm::bubble
