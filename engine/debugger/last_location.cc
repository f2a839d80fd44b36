#include "debugger/last_location.h"

#include "debugger/trail.h"
#include "machine/interpreter.h"

namespace zkm {
namespace {

struct Follower : Observer {
  Trail& trail;

  bool proceed(CodeIndex next, Time time) {
    if (time != trail.time()) trail.advance(next);
    return true;
  }
};

}  // namespace

std::optional<Location> last_location(const Recording& recording, const DebugInfo& debug) {
  Machine machine = recording.frontier();
  const SiteMap map(machine.image(), debug);
  if (map[machine.state.next].is_users() || !map.has_user_code())
    return map.location(machine.state.next);

  const Time end = machine.state.time;
  recording.seek(machine, 0);
  Trail trail(map, machine.state.next);
  run(machine, Replay{recording.inputs()}, end, Follower{{}, trail});
  return map.location(trail.user_site());
}

}  // namespace zkm
