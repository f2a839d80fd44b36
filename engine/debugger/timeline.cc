#include "debugger/timeline.h"

namespace zkm {
namespace {

constexpr Time kBookmarkInterval = 1U << 18;
// A bookmark copies the open calls, so deep recursion gets fewer of them.
constexpr Time kIntervalPerCall = 1U << 10;

}  // namespace

Timeline::Timeline(Recording& recording, const SiteMap& map)
    : recording_(recording),
      map_(map),
      machine_(recording.frontier()),
      trail_(map, *machine_.code_map().index_of(machine_.image().entry)),
      bookmarks_{trail_} {
  recording_.seek(machine_, 0);
}

void Timeline::go_to(Time target) {
  jump_towards(target);
  replay(target, [](const Trail&) { return false; });
}

void Timeline::jump_towards(Time target) {
  const Trail& bookmark = *--std::ranges::upper_bound(bookmarks_, target, {}, &Trail::time);
  if (time() <= target && time() >= bookmark.time()) return;
  trail_ = bookmark;
  recording_.seek(machine_, time());
}

Time Timeline::next_bookmark() const {
  const Trail& last = bookmarks_.back();
  return last.time() + std::max(kBookmarkInterval, last.remembered_calls() * kIntervalPerCall);
}

Time Timeline::next_landmark() const {
  const auto& calls = recording_.oracle_log().calls;
  if (oracle_callers_.size() == calls.size()) return next_bookmark();
  return std::min(next_bookmark(), std::max(calls[oracle_callers_.size()].time, time() + 1));
}

void Timeline::note_visit(Time start, std::optional<CodeIndex> caller) {
  const auto& calls = recording_.oracle_log().calls;
  if (oracle_callers_.size() < calls.size() && calls[oracle_callers_.size()].time == start) {
    oracle_callers_.push_back(caller);
  }
  if (time() == next_bookmark()) bookmarks_.push_back(trail_);
  visited_ = std::max(visited_, time());
}

}  // namespace zkm
