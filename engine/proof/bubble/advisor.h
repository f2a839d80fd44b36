#pragma once

#include "proof/bubble/plan.h"

namespace zkm::bubble {

// What the honest prover does in one cycle.
struct CycleAdvice {
  bool skips = true;
  bool faults = false;
  Control control;
  Word input = 0;
};

// Walks through a plan beside the circuit, and supplies the choices that do not follow from values.
class Advisor {
 public:
  // Both must outlive it.
  Advisor(const Instance& instance, const Plan& plan)
      : core_(instance.statement.image.get()), plan_(&plan) {}

  // Sets the ROM's switches for the next `count` fetches.
  void route_fetches(std::size_t rom_size, std::size_t count);
  bool next_rom_switch() { return rom_swaps_.pop(); }
  bool next_cache_switch() { return plan_->swaps[cache_switches_++]; }

  void start_cycle();
  CycleAdvice& now() { return now_; }

 private:
  const Image* core_;
  const Plan* plan_;
  BitQueue rom_swaps_;
  std::size_t fetches_ = 0;
  std::uint64_t cache_switches_ = 0;
  Cycle cycles_ = 0;
  std::size_t inputs_ = 0;
  CycleAdvice now_;
};

}  // namespace zkm::bubble
