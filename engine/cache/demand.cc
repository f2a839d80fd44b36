#include "cache/demand.h"

#include <algorithm>
#include <utility>

#include "machine/interpreter.h"

namespace zkm {
namespace {

struct Tracer : Observer {
  std::vector<Demand::Step>& steps;

  bool proceed(CodeIndex next, Time /*time*/) const {
    steps.push_back({.site = next});
    return true;
  }
  void on_access(WordIndex word, bool /*is_store*/) const { steps.back().word = word; }
  void on_failed_access(Address /*address*/) const { steps.back().word = Demand::kFaults; }
};

}  // namespace

std::array<Register, kRegisterAccesses> register_accesses(const Instruction& instruction) {
  const auto a = register_in(instruction, Field::kA);
  const auto c = register_in(instruction, Field::kC);
  const Register first = register_in(instruction, Field::kB).value_or(c.value_or(a.value_or(0)));
  const Register second = c.value_or(first);
  return {first, second, a.value_or(second)};
}

Demand trace_demand(Machine& machine, std::span<const Word> inputs, Time most) {
  Demand demand;
  run(machine, Replay{inputs}, std::min(most, Demand::kMaxInstructions), Tracer{{}, demand.steps});
  const auto& ending = machine.state.ending;
  demand.steps.resize(machine.state.time + (ending && outcome(*ending) == Outcome::kFault ? 1 : 0));

  std::vector<std::array<Register, kRegisterAccesses>> registers(machine.image().code.size());
  std::ranges::transform(machine.image().code, registers.begin(), register_accesses);

  demand.first_needs.assign(machine.space().word_count(), kNeverNeeded);
  demand.first_register_needs.fill(kNeverNeeded);
  for (auto i = static_cast<Need>(demand.steps.size()); i-- > 0;) {
    Demand::Step& step = demand.steps[i];
    if (step.word < Demand::kFaults) {
      step.word_needed_again = std::exchange(demand.first_needs[step.word], i);
    }
    for (unsigned j = kRegisterAccesses; j-- > 0;) {
      Need& need = demand.first_register_needs[registers[step.site][j]];
      step.register_needed_again[j] = std::exchange(need, (i * kRegisterAccesses) + j);
    }
  }
  return demand;
}

}  // namespace zkm
