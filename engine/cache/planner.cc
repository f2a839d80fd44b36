#include "cache/planner.h"

#include <algorithm>
#include <utility>

namespace zkm {

Planner::Planner(const Demand& demand, Delay delay, Delay register_delay)
    : demand_(&demand),
      memory_(demand.first_needs, delay),
      registers_(demand.first_register_needs, register_delay) {}

Planner::Action Planner::plan_cycle() {
  unwanted_swaps_.clear();
  return plan_cycle(unwanted_swaps_);
}

Planner::Action Planner::plan_cycle(BitQueue& swaps) {
  const bool fault_is_seen = checks_for_fault(cycle());
  BubbleCache::Slot& front = memory_.tick(swaps);
  if (finished()) {
    access_registers(false, swaps);
    return Action::kPad;
  }

  const Demand::Step& step = demand_->steps[step_];
  Action action = Action::kExecute;
  if (step.word == Demand::kFaults) {
    action = fault_is_seen ? Action::kFault : Action::kAwaitFaultCheck;
  } else if (step.word != Demand::kNoAccess && front.word != step.word) {
    action = Action::kMemoryMiss;
  }
  const bool ready = action == Action::kExecute || action == Action::kFault;
  if (access_registers(ready, swaps)) {
    if (front.word == step.word) front.need = step.word_needed_again;
    ++step_;
    step_has_missed_ = false;
    return action;
  }

  ++skipped_;
  if (action != Action::kAwaitFaultCheck && !std::exchange(step_has_missed_, true)) ++misses_;
  return ready ? Action::kRegisterMiss : action;
}

// Ticks the registers' cache through one cycle, and tells whether all three accesses hit.
bool Planner::access_registers(bool wanted, BitQueue& swaps) {
  const auto first_need = static_cast<Need>(step_ * kRegisterAccesses);
  std::array<Word, kRegisterAccesses> hit{};
  for (unsigned j = 0; j < kRegisterAccesses; ++j) {
    BubbleCache::Slot& front = registers_.tick(swaps);
    if (!wanted) continue;
    if (front.need == first_need + j) {
      front.need = demand_->steps[step_].register_needed_again[j];
      hit[j] = front.word;
      continue;
    }
    // The instruction will start over, so those that it did reach are needed again at once.
    wanted = false;
    for (unsigned k = j; k-- > 0;) {
      std::ranges::find(registers_.slots(), hit[k], &BubbleCache::Slot::word)->need =
          first_need + k;
    }
  }
  return wanted;
}

}  // namespace zkm
