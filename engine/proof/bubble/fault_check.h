#pragma once

#include <algorithm>
#include <vector>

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

// The access that a cycle would make.
struct Access {
  Share is_made;
  Share address;
  Share code_address;
};

// Three shares that are all zero only if `value` lies in one of `ranges`.
struct RangeEvidence {
  Share not_one_range;
  Share too_low;
  Share too_high;
};

// The prover picks a range, and gives the value's distances from both of its ends as words.
// With `or_unaligned` there are three more to pick: every fourth address from 1, from 2 and from 3.
RangeEvidence show_in_range(auto& zk, Share value, std::vector<Range> ranges, bool or_unaligned) {
  const std::size_t whole_ranges = ranges.size();
  for (Address lane = 1; or_unaligned && lane < 4; ++lane) ranges.push_back({lane, 0xffffffff});
  const auto honest_range = [&](auto&) -> std::size_t {
    const auto address = static_cast<Address>(value.value());
    if (or_unaligned && address % 4 != 0) return whole_ranges + (address % 4) - 1;
    const auto whole = std::span(ranges).first(whole_ranges);
    const auto after = std::ranges::upper_bound(whole, address, {}, &Range::first);
    return after == whole.begin() ? ranges.size() : after - whole.begin() - 1;
  };
  const auto honest_below = [&](auto& advisor) {
    const std::size_t range = honest_range(advisor);
    return value.value() - (range < ranges.size() ? ranges[range].first : 0);
  };

  const Share lane = input(zk, 2, honest_below);
  const Share below = lane + (Field40(4) * input(zk, kWordBits - 2, [&](auto& advisor) {
                                return honest_below(advisor) / 4;
                              }));
  RangeEvidence evidence{zk.one(), value - below, -value};
  for (std::size_t i = 0; i < ranges.size(); ++i) {
    const auto [picked, picked_lane] =
        times_choice(zk, [&](auto& advisor) { return honest_range(advisor) == i; }, zk.one(), lane);
    evidence.not_one_range -= picked;
    evidence.too_low -= picked * Field40(ranges[i].first);
    evidence.too_high += picked * Field40(ranges[i].last);
    // Far larger than any count of ranges, so that the two cannot cancel.
    if (i >= whole_ranges) evidence.not_one_range += picked_lane * kTwoToThe32;
  }
  evidence.too_high -= input(zk, kWordBits, [&](auto&) { return evidence.too_high.value(); });
  return evidence;
}

// The periodic check of section VII-E. The prover may show that the cycle's access raises MEMFAULT,
// and does so where the statement says. The cycle then only enters the handler.
[[gnu::noinline]] void check_for_fault(auto& zk, const Instance& instance, const Access& access,
                                       Effects& effects) {
  const auto& fault_in = instance.statement.fault_in;
  const RangeEvidence address = show_in_range(zk, access.address, instance.space.faulting_ranges(),
                                              instance.space.faults_if_unaligned());
  const RangeEvidence place =
      fault_in ? show_in_range(zk, access.code_address, fault_in->code, false) : RangeEvidence{};

  const auto [no_access, not_one_range, too_low, too_high, not_one_place, too_early, too_late,
              undo_result, undo_store, to_handler, left_behind, excused] =
      times_choice(
          zk, [](auto& advisor) { return advisor.now().faults; }, zk.one() - access.is_made,
          address.not_one_range, address.too_low, address.too_high, place.not_one_range,
          place.too_low, place.too_high, effects.to_result, effects.to_stored,
          constant(zk, instance.memfault_label) - effects.pc.label, effects.pc.offset,
          effects.wrong_address);
  zk.prove_zero(no_access, "only an access faults");
  zk.prove_zero(not_one_range, "a fault lies in one range");
  zk.prove_zero(too_low, "a fault is not below its range");
  zk.prove_zero(too_high, "a fault is not above its range");
  for (const Share astray : {not_one_place, too_early, too_late})
    zk.prove_zero(astray, "a fault happens where the statement says");
  effects = {effects.to_result - undo_result,
             effects.to_stored - undo_store,
             {effects.pc.label + to_handler, effects.pc.offset - left_behind},
             effects.wrong_address - excused};
}

}  // namespace zkm::bubble
