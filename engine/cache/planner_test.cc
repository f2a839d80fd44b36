#include "cache/planner.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <format>
#include <numeric>

#include "assembler/testing.h"
#include "machine/testing/random_program.h"

namespace zkm {
namespace {

using Action = Planner::Action;

constexpr std::array<Delay, 7> kDelays{{{0, 1}, {1, 6}, {1, 3}, {1, 2}, {2, 3}, {1, 1}, {3, 1}}};

Tick period_by_formula(Level k, Delay delay) {
  const double stretch =
      std::max(1.0, static_cast<double>(delay.numerator) * k / delay.denominator);
  return static_cast<Tick>(std::exp2(std::ceil(std::log2(stretch * std::exp2(k - 1)))));
}

TEST(Schedule, FollowsEquationOne) {
  for (const Delay delay : kDelays) {
    const Schedule schedule(1U << 17, delay);
    EXPECT_EQ(schedule.due(0), 17);
    for (Level k = 1; k <= 17; ++k) {
      EXPECT_EQ(schedule.period(k), period_by_formula(k, delay));
      EXPECT_GE(schedule.due(3 * schedule.period(k)), k);
      if (schedule.period(k) > 1) EXPECT_LT(schedule.due(schedule.period(k) / 2), k);
    }
  }
}

// A loop that loads from each address on the tape.
Demand scattered_loads(Word words, Word count, unsigned seed) {
  testing::Dice dice(seed);
  std::vector<Word> tape(count);
  for (Word& address : tape) address = dice.below(dice.one_in(2) ? 8 : words);
  const std::string loop =
      "INPUT r1\nINPUT r2\nINPUT r3\nLOAD r1 r1 0\nLOAD r2 r2 0\nLOAD r3 r3 0\nJMP 0";
  Machine machine(testing::statement_of(loop, words));
  return trace_demand(machine, tape);
}

// Sorts each level that is due by when its words are needed, looking ahead through the run.
std::vector<bool> naive_hits(const Demand& demand, Word words, Delay delay) {
  std::vector<Word> slots(words);
  std::iota(slots.begin(), slots.end(), 0);
  std::vector<bool> hits;
  for (auto step = demand.steps.begin(); step != demand.steps.end();) {
    const auto next_use = [&](Word word) {
      return std::ranges::find(step, demand.steps.end(), word, &Demand::Step::word);
    };
    for (Level k = std::countr_zero(words); k > 0; --k) {
      if (hits.size() % period_by_formula(k, delay) == 0)
        std::ranges::sort(std::span(slots).first(1U << k), {}, next_use);
    }
    hits.push_back(step->word == Demand::kNoAccess || step->word == slots[0]);
    step += hits.back() ? 1 : 0;
  }
  return hits;
}

TEST(Planner, MissesExactlyWhenANaiveModelDoes) {
  for (const Delay delay : kDelays) {
    const Demand demand = scattered_loads(128, 600, delay.denominator);
    Planner planner(demand, delay, Delay{});
    BitQueue swaps;
    std::vector<bool> hits;
    while (!planner.finished()) hits.push_back(planner.plan_cycle(swaps) == Action::kExecute);
    EXPECT_EQ(hits, naive_hits(demand, 128, delay)) << to_string(delay);
    EXPECT_EQ(planner.skipped(), std::ranges::count(hits, false));
    EXPECT_EQ(swaps.size(), planner.memory().schedule().swaps_in(hits.size()) +
                                planner.registers().schedule().swaps_in(3 * hits.size()));
    if (delay == Delay{}) EXPECT_EQ(planner.misses(), 0);
    if (delay == Delay{1, 1}) EXPECT_GT(planner.misses(), 0);
  }
}

TEST(Planner, RegistersMissOnlyWithADelayAndStillMakeProgress) {
  testing::Dice dice(1);
  std::string text;
  for (int i = 0; i < 500; ++i)
    text += std::format("ADD r{} r{} r{}\n", dice.below(32), dice.below(32), dice.below(32));
  Machine machine(testing::statement_of(text + "QED"));
  const Demand demand = trace_demand(machine, {});
  for (const Delay delay : {Delay{}, Delay{1, 2}}) {
    Planner planner(demand, Delay{}, delay);
    while (!planner.finished() && planner.cycle() < 20'000) planner.plan_cycle();
    EXPECT_TRUE(planner.finished());
    EXPECT_EQ(planner.misses() > 0, delay != Delay{});
  }
}

TEST(Planner, AFaultWaitsForThePeriodicCheck) {
  Machine machine(testing::statement_of(".memfault done\nMOV r2 99\nLOAD r1 r2 r3\ndone: QED"));
  const Demand demand = trace_demand(machine, {});
  Planner planner(demand, {1, 2}, {1, 2});
  Action last{};
  while (!planner.finished()) last = planner.plan_cycle();
  EXPECT_EQ(last, Action::kFault);
  EXPECT_EQ(planner.cycle(), kFaultCheckPeriod);
}

}  // namespace
}  // namespace zkm
