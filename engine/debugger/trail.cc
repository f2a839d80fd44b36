#include "debugger/trail.h"

#include <algorithm>

namespace zkm {
namespace {

// zkasm may call for ever and never return.
constexpr std::size_t kMaxCalls = 1U << 20;
// A longjmp leaves calls open until an outer one returns. Searching all of them would make every
// jump through a table cost as much as the recursion is deep.
constexpr std::size_t kMaxCallsLeftAtOnce = 64;

}  // namespace

Trail::Trail(const SiteMap& map, CodeIndex entry) : map_(&map), site_(entry) { arrive(true); }

void Trail::enter_call() {
  if (calls_.size() == kMaxCalls) {
    calls_.erase(calls_.begin(), calls_.begin() + (kMaxCalls / 2));
    forgotten_calls_ += kMaxCalls / 2;
  }
  calls_.push_back({site_, user_site_, line_top_});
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
