#include "proof/bubble/advisor.h"

#include <bit>
#include <numeric>

#include "cache/waksman.h"

namespace zkm::bubble {

void Advisor::route_fetches(std::size_t rom_size, std::size_t count) {
  const auto steps = std::span(plan_->steps).subspan(fetches_, count);
  fetches_ += count;
  std::vector<std::uint32_t> uses(rom_size);
  for (const Plan::Step& step : steps) ++uses[step.site];

  // Each entry in use goes to the head of a run of rows, and unused ones fill the rest.
  std::vector<std::uint32_t> spread;
  std::vector<std::uint32_t> next_copy(rom_size);
  std::uint32_t unused = 0;
  const auto fill_up_to = [&](std::size_t size) {
    for (; spread.size() < size; ++unused) {
      if (uses[unused] == 0) spread.push_back(unused);
    }
  };
  for (std::uint32_t entry = 0; entry < rom_size; ++entry) {
    if (uses[entry] == 0) continue;
    next_copy[entry] = static_cast<std::uint32_t>(spread.size());
    spread.push_back(entry);
    fill_up_to(next_copy[entry] + uses[entry]);
  }
  fill_up_to(rom_size);

  rom_swaps_.clear();
  route_waksman(spread, rom_swaps_);
  for (std::size_t row = 1; row < count; ++row) rom_swaps_.push(uses[spread[row]] == 0);

  std::vector<std::uint32_t> order(std::bit_ceil(count));
  std::iota(order.begin(), order.end(), 0);
  for (std::size_t i = 0; i < count; ++i) order[i] = next_copy[steps[i].site]++;
  route_waksman(std::move(order), rom_swaps_);
}

void Advisor::start_cycle() {
  const auto [site, action] = plan_->steps[cycles_++];
  now_ = {};
  if (action != Planner::Action::kExecute && action != Planner::Action::kFault) return;
  now_ = {.skips = false,
          .faults = action == Planner::Action::kFault,
          .control = control_of(*core_, site)};
  if (now_.control.takes_input) now_.input = plan_->inputs[inputs_++];
}

}  // namespace zkm::bubble
