#include "debugger/cache_plan.h"

#include "assembler/lowering.h"
#include "debugger/testing.h"
#include "machine/error.h"
#include "machine/testing/random_program.h"

namespace zkm::testing {
namespace {

const Planner& planner_at(Time time, Session& session, CachePlan& plan) {
  go_to(session, time);
  while (!plan.catch_up()) {
  }
  return plan.position().planner;
}

std::vector<Word> words_in(const BubbleCache& cache) {
  std::vector<Word> words;
  for (const BubbleCache::Slot& slot : cache.slots()) words.push_back(slot.word);
  return words;
}

TEST(CachePlan, EndsAsTheProversPlanDoes) {
  for (unsigned seed = 0; seed < 30; ++seed) {
    auto [statement, tape] = random_run(seed, true);
    Session session(statement, {}, {.tape = tape}, {.instruction_limit = 1000});
    move(session, Motion::kRunToEnd);
    if (session.ending()->outcome != Outcome::kQed) continue;

    statement.image = std::make_shared<Image>(lower(*statement.image).image);
    Machine machine(statement);
    const Demand demand = trace_demand(machine, tape);
    Planner provers(demand, statement.delay, statement.register_delay);
    while (!provers.finished()) provers.plan_cycle();

    CachePlan plan(session);
    const Planner& shown = planner_at(1000, session, plan);
    EXPECT_FALSE(plan.provisional());
    EXPECT_EQ(shown.cycle(), provers.cycle());
    EXPECT_EQ(plan.position().memory_misses, provers.misses());
    EXPECT_EQ(words_in(shown.memory()), words_in(provers.memory()));
    EXPECT_EQ(words_in(shown.registers()), words_in(provers.registers()));
  }
}

constexpr auto kEndless = "again: ADD r1 r1 7\nREMU r2 r1 61\nLOAD r3 r2 0\nJMP again";

TEST(CachePlan, CountsLoweringsAndLooksTheSameFromEitherDirection) {
  const std::size_t round = 3 + lower({Op::kRemu, 2, 1, 0, true, 61}, 0).size();
  const auto session = debug(kEndless);
  CachePlan plan(*session, 20'000 * round);

  const Planner forwards = planner_at(4 * 9000, *session, plan);
  EXPECT_EQ(forwards.step(), 9000 * round);
  EXPECT_EQ(plan.position().memory_accesses, 9000);
  planner_at(4 * 19'000, *session, plan);
  const Planner& backwards = planner_at(4 * 9000, *session, plan);
  EXPECT_EQ(backwards.cycle(), forwards.cycle());
  EXPECT_EQ(words_in(backwards.memory()), words_in(forwards.memory()));

  EXPECT_TRUE(plan.provisional());
  EXPECT_THROW(planner_at(4 * 20'000, *session, plan), InputError);
}

TEST(CachePlan, LearnsWhatTypedInputNeeds) {
  const auto session = debug("MOV r2 0\nINPUT r1\nLOAD r2 r1 0\nQED", {.interactive_tape = true});
  CachePlan plan(*session);
  EXPECT_NE(planner_at(1, *session, plan).memory().slots()[0].word, 41);
  EXPECT_TRUE(plan.provisional());
  session->type(Input::kTape, "41");
  EXPECT_EQ(planner_at(1, *session, plan).memory().slots()[0].word, 41);
  EXPECT_FALSE(plan.provisional());
}

}  // namespace
}  // namespace zkm::testing
