#pragma once

#include "cache/bubble_cache.h"
#include "cache/demand.h"

namespace zkm {

// The processor looks for a MEMFAULT only in every so-many-th cycle (section VII-E).
inline constexpr Cycle kFaultCheckPeriod = 10'000;
constexpr bool checks_for_fault(Cycle cycle) { return (cycle + 1) % kFaultCheckPeriod == 0; }

// Turns a run's instructions into the processor's cycles: which are skipped, and how each switch of
// the two caches is set. The prover proves this plan, and the IDE draws it. A copy is a checkpoint.
class Planner {
 public:
  enum class Action : std::uint8_t {
    kExecute,
    kFault,       // The instruction raises MEMFAULT.
    kMemoryMiss,  // The rest are skipped cycles.
    kRegisterMiss,
    kAwaitFaultCheck,
    kPad,  // The run is over.
  };

  // `demand` must outlive the planner.
  Planner(const Demand& demand, Delay delay, Delay register_delay);

  // Plans the next cycle, and appends the settings of memory's switches and then the registers'.
  Action plan_cycle(BitQueue& swaps);
  // The same, where only the outcome matters.
  Action plan_cycle();

  [[nodiscard]] Cycle cycle() const { return memory_.ticks(); }
  // How many of the demand's steps are done.
  [[nodiscard]] std::size_t step() const { return step_; }
  [[nodiscard]] bool finished() const { return step_ == demand_->steps.size(); }

  [[nodiscard]] const BubbleCache& memory() const { return memory_; }
  [[nodiscard]] const BubbleCache& registers() const { return registers_; }

  // Instructions that had to wait for a word or a register, and the cycles skipped before the end.
  [[nodiscard]] std::uint64_t misses() const { return misses_; }
  [[nodiscard]] Cycle skipped() const { return skipped_; }

 private:
  bool access_registers(bool wanted, BitQueue& swaps);

  const Demand* demand_;
  BubbleCache memory_;
  BubbleCache registers_;
  BitQueue unwanted_swaps_;
  std::size_t step_ = 0;
  bool step_has_missed_ = false;
  std::uint64_t misses_ = 0;
  Cycle skipped_ = 0;
};

}  // namespace zkm
