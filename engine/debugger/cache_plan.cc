#include "debugger/cache_plan.h"

#include "assembler/lowering.h"
#include "machine/error.h"
#include "machine/text.h"

namespace zkm {
namespace {

constexpr Cycle kCyclesPerSlice = 1U << 12;
constexpr std::size_t kLeastCheckpointInterval = 1U << 14;

struct CoreRun {
  Demand demand;
  std::vector<std::uint32_t> first_steps;  // By Time.
  bool ended;
};

CoreRun trace_core(Statement statement, std::span<const Word> inputs, Time max_steps) {
  LoweredImage lowered = lower(*statement.image);
  statement.image = std::make_shared<const Image>(std::move(lowered.image));
  Machine machine(statement);
  CoreRun run{.demand = trace_demand(machine, inputs, max_steps),
              .ended = machine.state.ending.has_value()};
  for (std::uint32_t step = 0; step < run.demand.steps.size(); ++step) {
    const CodeIndex site = run.demand.steps[step].site;
    if (site == 0 || lowered.origins[site - 1] != lowered.origins[site]) {
      run.first_steps.push_back(step);
    }
  }
  return run;
}

}  // namespace

std::optional<Time> time_at_cycle(const Statement& statement, std::span<const Word> inputs,
                                  Cycle cycle) {
  if (cycle >= CachePlan::kMaxSteps) return std::nullopt;
  // The planner serves the earliest needs first, so later steps cannot change how far it comes.
  const CoreRun run = trace_core(statement, inputs, cycle + 1);
  Planner planner(run.demand, statement.delay, statement.register_delay);
  while (!planner.finished() && planner.cycle() < cycle) planner.plan_cycle();
  const Time begun =
      std::ranges::upper_bound(run.first_steps, planner.step()) - run.first_steps.begin();
  return begun == 0 ? 0 : begun - 1;
}

bool CachePlan::catch_up() {
  Recording& recording = session_.timeline().recording();
  const ProcessorState& frontier = recording.frontier().state;
  if (frontier.time < max_steps_ &&
      recording.extend(Session::kSlice) == Recording::Status::kRunning) {
    return false;
  }
  const Extent extent{frontier.time, frontier.ending.has_value()};
  if (!position_ || (extent != traced_ && !is_cut_short_)) {
    trace(extent);
    return false;
  }

  const std::size_t target = step_at(session_.timeline().time());
  const Position& nearest =
      checkpoints_[std::min(target / checkpoint_interval_, checkpoints_.size() - 1)];
  const auto step = [&] { return position_->planner.step(); };
  if (step() > target || step() < nearest.planner.step()) position_ = nearest;
  for (Cycle cycles = 0; cycles < kCyclesPerSlice && step() < target; ++cycles) plan_cycle();
  return step() == target;
}

void CachePlan::trace(Extent extent) {
  position_.reset();
  checkpoints_.clear();
  demand_ = {};

  const Statement& statement = session_.statement();
  CoreRun run = trace_core(statement, session_.timeline().recording().inputs(), max_steps_);
  demand_ = std::move(run.demand);
  first_steps_ = std::move(run.first_steps);
  is_cut_short_ = !run.ended;
  traced_ = extent;

  checkpoints_.push_back({Planner(demand_, statement.delay, statement.register_delay)});
  position_ = checkpoints_.front();
  // So that all of them together take a few bytes a step.
  checkpoint_interval_ =
      std::max(kLeastCheckpointInterval, position_->planner.memory().slots().size());
}

std::size_t CachePlan::step_at(Time time) const {
  if (time < first_steps_.size()) return first_steps_[time];
  if (!is_cut_short_) return demand_.steps.size();
  throw InputError("the view covers a run's first " + with_commas(max_steps_) +
                   " core instructions, which here end at time " +
                   with_commas(first_steps_.size() - 1));
}

void CachePlan::plan_cycle() {
  Planner& planner = position_->planner;
  const bool accesses_memory = demand_.steps[planner.step()].word < Demand::kFaults;
  const std::uint64_t misses = planner.misses();
  const Planner::Action action = planner.plan_cycle();
  if (action == Planner::Action::kExecute && accesses_memory) ++position_->memory_accesses;
  if (action == Planner::Action::kMemoryMiss) position_->memory_misses += planner.misses() - misses;
  if (planner.step() == checkpoints_.size() * checkpoint_interval_) {
    checkpoints_.push_back(*position_);
  }
}

}  // namespace zkm
