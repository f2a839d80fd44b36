#pragma once

#include <set>

#include "proof/bubble/circuit.h"
#include "proof/bubble/plain_backend.h"

namespace zkm::bubble::testing {

inline const ProgressListener kQuiet = [](Phase, Cycle, Cycle) {};

// A prover who changes some of her choices, and carries on consistently from what they lead to.
struct Cheat : PlainBackend {
  using PlainBackend::PlainBackend;

  template <std::size_t kWidth>
  void scale(auto&& choice, std::span<Share, kWidth> shares) {
    const bool changed = changes.contains(choices.size());
    PlainBackend::scale([&](Advisor& honest) { return choice(honest) != changed; }, shares);
  }

  void prove_zero(Share share, std::string_view constraint) {
    if (constraint != unchecked) PlainBackend::prove_zero(share, constraint);
  }

  std::set<std::uint64_t> changes;  // By the number of the choice.
  std::string_view unchecked;       // A constraint to take out, to show that it is needed.
};

// A run with its plan, whatever its ending.
struct PlannedRun {
  PlannedRun(const Statement& statement, const std::vector<Word>& inputs)
      : instance(statement), plan(plan_run(instance, inputs, kQuiet)) {
    instance.statement.cycles = plan.cycles();
  }

  [[nodiscard]] Cheat prover() const { return Cheat(Advisor(instance, plan)); }

  [[nodiscard]] Cheat evaluated(std::string_view unchecked = {},
                                std::set<std::uint64_t> changes = {}) const {
    Cheat zk = prover();
    zk.unchecked = unchecked;
    zk.changes = std::move(changes);
    evaluate(zk, instance, plan.revealed, [](Cycle) {});
    return zk;
  }

  Instance instance;
  Plan plan;
};

}  // namespace zkm::bubble::testing
