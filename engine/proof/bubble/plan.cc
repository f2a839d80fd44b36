#include "proof/bubble/plan.h"

#include <format>

#include "machine/interpreter.h"
#include "machine/text.h"

namespace zkm::bubble {
namespace {

struct InputCollector : Observer {
  const Machine& machine;
  std::vector<Word>& words;
  const Instruction* previous = nullptr;

  bool proceed(CodeIndex next, Time /*time*/) {
    if (previous != nullptr && previous->op == Op::kInput) {
      words.push_back(machine.state.registers[previous->a]);
    }
    previous = &machine.code_map().entries()[next].instruction;
    return true;
  }
};

std::vector<Word> words_input(const Statement& statement, std::span<const Word> inputs,
                              Time length) {
  Machine machine(statement);
  std::vector<Word> words;
  run(machine, Replay{inputs}, length + 1, InputCollector{{}, machine, words});
  return words;
}

void plan_read_out(const Instance& instance, BubbleCache memory, Plan& plan) {
  const std::vector<Address> addresses = instance.revealed_addresses(plan.revealed.size());
  const WordIndex first = *instance.space.index_of(addresses.front());
  for (BubbleCache::Slot& slot : memory.slots()) {
    slot.need = slot.word - first < addresses.size() ? slot.word - first : kNeverNeeded;
  }
  memory.restart(Delay{});
  for (std::size_t i = 0; i < addresses.size(); ++i) memory.tick(plan.swaps).need = kNeverNeeded;
}

[[noreturn]] void refuse_as_too_long() {
  throw CycleBoundExceeded(std::format(
      "the run needs more than the bubble protocol's limit of {} cycles", with_commas(kMaxCycles)));
}

}  // namespace

Plan plan_run(const Instance& instance, std::span<const Word> inputs,
              const ProgressListener& progress) {
  constexpr Cycle kProgressPeriod = 1U << 16;
  const Statement& statement = instance.statement;
  Machine machine(statement);
  const Demand demand = trace_demand(machine, inputs);
  if (!machine.state.ending) refuse_as_too_long();

  Plan plan{.inputs = words_input(statement, inputs, machine.state.time),
            .revealed = machine.revealed().value_or(Bytes{}),
            .ending = *machine.state.ending};
  const bool faulted = outcome(plan.ending) == Outcome::kFault;
  const auto last_site =
      faulted ? static_cast<CodeIndex>(statement.image->code.size()) : plan.ending.site;

  Planner planner(demand, statement.delay, statement.register_delay);
  const Cycle bound = statement.cycles.value_or(0);
  while (!planner.finished() || planner.cycle() < bound) {
    if (planner.cycle() == kMaxCycles) refuse_as_too_long();
    if (planner.cycle() % kProgressPeriod == 0) {
      progress(Phase::kPlanning, 0, std::max<Cycle>(bound, demand.steps.size()));
    }
    const CodeIndex site = planner.finished() ? last_site : demand.steps[planner.step()].site;
    plan.steps.push_back({site, planner.plan_cycle(plan.swaps)});
  }
  if (statement.cycles && planner.cycle() > bound) {
    throw CycleBoundExceeded(planner.cycle(), bound);
  }
  plan.steps.push_back({last_site, Planner::Action::kPad});
  if (statement.image->reveal_block) plan_read_out(instance, planner.memory(), plan);

  plan.figures = {.instructions = machine.state.time,
                  .misses = planner.misses(),
                  .skipped = planner.skipped(),
                  .memory_swaps = planner.memory().schedule().swaps_in(planner.cycle())};
  return plan;
}

}  // namespace zkm::bubble
