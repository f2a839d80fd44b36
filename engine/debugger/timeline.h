#pragma once

#include <algorithm>
#include <vector>

#include "debugger/trail.h"
#include "machine/interpreter.h"
#include "machine/recording.h"

namespace zkm {

// A recording and one moment of it. The recording runs a little ahead at full speed; what has been
// replayed at least once is "visited", and only that is shown.
class Timeline {
 public:
  // Both must outlive it. It starts at time 0, however far the recording has come.
  Timeline(Recording& recording, const SiteMap& map);

  [[nodiscard]] Time time() const { return trail_.time(); }
  [[nodiscard]] const Machine& machine() const { return machine_; }
  [[nodiscard]] const Trail& trail() const { return trail_; }
  [[nodiscard]] const SiteMap& site_map() const { return map_; }
  Recording& recording() { return recording_; }
  [[nodiscard]] const Recording& recording() const { return recording_; }

  [[nodiscard]] bool at_frontier() const { return time() == recording_.frontier().state.time; }
  [[nodiscard]] Time visited() const { return visited_; }
  // For each oracle call that has been visited, the user's instruction that led to it.
  [[nodiscard]] const std::vector<std::optional<CodeIndex>>& oracle_callers() const {
    return oracle_callers_;
  }

  // Moves to a moment at or before `target` from which the replay to it is short.
  void jump_towards(Time target);
  // Moves all the way to `target` or the frontier, however long that takes.
  void go_to(Time target);

  // Moves on until `until` or the frontier, and asks `stops(trail)` at each new moment.
  // True if that stopped it.
  template <class Condition>
  bool replay(Time until, const Condition& stops) {
    until = std::min(until, recording_.frontier().state.time);
    Follower<Condition> follower{{}, trail_, machine_, stops};
    while (time() < until && !follower.stopped) {
      const Time start = time();
      const std::optional<CodeIndex> caller = trail_.user_site();
      run(machine_, Replay{recording_.inputs()}, std::min(until, next_landmark()), follower);
      follower.proceed(machine_.state.next, machine_.state.time);
      note_visit(start, caller);
    }
    return follower.stopped;
  }

 private:
  template <class Condition>
  struct Follower : Observer {
    Trail& trail;
    const Machine& machine;
    const Condition& stops;
    bool stopped = false;

    bool proceed(CodeIndex next, Time time) {
      if (time == trail.time()) return true;
      trail.advance(next, machine.state.registers);
      stopped = stops(trail);
      return !stopped;
    }
  };

  // The next moment, after this one, at which there is something to note.
  [[nodiscard]] Time next_landmark() const;
  [[nodiscard]] Time next_bookmark() const;
  // The replay has come here from `start`, where `caller` was the user's site.
  void note_visit(Time start, std::optional<CodeIndex> caller);

  Recording& recording_;
  const SiteMap& map_;
  Machine machine_;
  Trail trail_;
  Time visited_ = 0;
  std::vector<Trail> bookmarks_;  // By ascending time.
  std::vector<std::optional<CodeIndex>> oracle_callers_;
};

}  // namespace zkm
