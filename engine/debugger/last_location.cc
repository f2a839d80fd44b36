#include "debugger/last_location.h"

#include <algorithm>

#include "machine/interpreter.h"

namespace zkm {
namespace {

struct UserSiteWatcher : Observer {
  const SiteMap& map;
  std::optional<CodeIndex> latest;

  bool proceed(CodeIndex next, Time /*time*/) {
    if (map[next].is_users()) latest = next;
    return true;
  }
};

}  // namespace

std::optional<Location> last_location(const Recording& recording, const DebugInfo& debug) {
  Machine machine = recording.frontier();
  const SiteMap map(machine.image(), debug);
  if (map[machine.state.next].is_users()) return map.location(machine.state.next);

  // Replays ever longer stretches before the end, since the line is seldom far back.
  UserSiteWatcher watcher{{}, map, std::nullopt};
  for (Time until = machine.state.time, stretch = 1U << 16; until > 0 && !watcher.latest;
       stretch *= 2) {
    const Time from = until - std::min(until, stretch);
    recording.seek(machine, from);
    run(machine, Replay{recording.inputs()}, until, watcher);
    until = from;
  }
  return map.location(watcher.latest);
}

}  // namespace zkm
