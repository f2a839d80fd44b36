#include "debugger/trail.h"

#include <algorithm>
#include <ranges>

namespace zkm {
namespace {

// zkasm may call for ever and never return.
constexpr std::size_t kMaxCalls = 1U << 20;
// zkasm may leave several calls by one jump. Searching all of them would make every jump through a
// table cost as much as the recursion is deep.
constexpr std::size_t kMaxCallsLeftAtOnce = 64;

}  // namespace

Trail::Trail(const SiteMap& map, CodeIndex entry) : map_(&map), site_(entry) { arrive(true); }

void Trail::enter_call(Word stack_pointer) {
  if (calls_.size() == kMaxCalls) {
    calls_.erase(calls_.begin(), calls_.begin() + (kMaxCalls / 2));
    forgotten_calls_ += kMaxCalls / 2;
  }
  calls_.push_back({.site = site_,
                    .user_site = user_site_,
                    .line_top = line_top_,
                    .stack_pointer = stack_pointer});
}

bool Trail::leave(SiteMap::Flow flow, CodeIndex target, Word stack_pointer) {
  if (flow != SiteMap::Flow::kTailCall && return_to(target)) return true;
  if (flow == SiteMap::Flow::kReturn) {
    // A longjmp, which ends every call that was made from this deep in the stack or deeper.
    while (!calls_.empty() && calls_.back().stack_pointer <= stack_pointer) calls_.pop_back();
  } else if ((*map_)[target].starts_function && !calls_.empty()) {
    Call& call = calls_.back();
    (call.first_tail_call ? call.last_tail_call : call.first_tail_call) = site_;
  }
  return false;
}

std::vector<Trail::Place> Trail::open_places() const {
  std::vector<Place> places{{site_, user_site_}};
  for (const Call& call : calls_ | std::views::reverse) {
    if (call.last_tail_call) places.push_back({.site = *call.last_tail_call});
    if (call.first_tail_call) places.push_back({.site = *call.first_tail_call});
    places.push_back({call.site, call.user_site});
  }
  return places;
}

bool Trail::return_to(CodeIndex target) {
  for (std::size_t left = 1; left <= std::min(calls_.size(), kMaxCallsLeftAtOnce); ++left) {
    const Call& call = calls_[calls_.size() - left];
    if (call.site + 1 != target) continue;
    // Nothing of the user's called main, so its last line stays the last.
    if (call.user_site) {
      user_site_ = call.user_site;
      line_top_ = call.line_top;
    }
    calls_.resize(calls_.size() - left);
    return true;
  }
  return false;
}

}  // namespace zkm
