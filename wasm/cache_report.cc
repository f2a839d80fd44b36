#include "cache_report.h"

namespace zkm {
namespace {

// Slots name their words by index. `now` is the Need of the next access.
messages::CacheState report_state(const BubbleCache& cache, Delay delay, Word ticks_per_cycle,
                                  std::size_t now, std::size_t front_slots) {
  const Schedule& schedule = cache.schedule();
  messages::CacheState state{.delay = to_string(delay),
                             .ticks_per_cycle = ticks_per_cycle,
                             .slot_count = schedule.slot_count(),
                             .swaps = schedule.swaps_in(cache.ticks())};
  for (Level level = 1; level <= schedule.top_level(); ++level) {
    const Tick period = schedule.period(level);
    state.levels.push_back({.level = level,
                            .slot_count = messages::Count{1} << level,
                            .period = period,
                            .countdown = (period - (cache.ticks() % period)) % period,
                            .due = level <= schedule.due(cache.ticks())});
  }
  for (const auto& [word, need] :
       cache.slots().first(std::min(front_slots, cache.slots().size()))) {
    messages::CacheSlot& slot = state.slots.emplace_back(messages::CacheSlot{.address = word});
    if (need != kNeverNeeded) slot.needed_in = (need - now) / ticks_per_cycle;
  }
  return state;
}

}  // namespace

messages::CacheView report_cache(const Session& session, const CachePlan& plan, Word front_slots) {
  const auto& [planner, memory_accesses, memory_misses] = plan.position();
  const Statement& statement = session.statement();
  messages::CacheView view{
      .time = session.timeline().time(),
      .cycle = planner.cycle(),
      .provisional = plan.provisional(),
      .skipped = planner.skipped(),
      .memory = report_state(planner.memory(), statement.delay, 1, planner.step(), front_slots),
      .registers = report_state(planner.registers(), statement.register_delay, kRegisterAccesses,
                                planner.step() * kRegisterAccesses, front_slots)};
  view.memory.accesses = memory_accesses;
  view.memory.misses = memory_misses;
  view.registers.accesses = planner.step() * kRegisterAccesses;
  view.registers.misses = planner.misses() - memory_misses;

  const AddressSpace& space = session.timeline().machine().space();
  for (messages::CacheSlot& slot : view.memory.slots) {
    const WordIndex word = *slot.address;
    slot.address.reset();
    if (word >= space.word_count()) continue;
    slot.address = space.address_of(word);
    slot.symbol = session.site_map().data_symbol(*slot.address);
  }
  return view;
}

}  // namespace zkm
