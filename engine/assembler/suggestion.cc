#include "assembler/suggestion.h"

#include <algorithm>
#include <format>

#include "machine/text.h"

namespace zkm::zkasm {
namespace {

// Whether that many insertions, deletions, changes or swaps of neighbours turn `a` into `b`.
bool within(std::string_view a, std::string_view b, unsigned edits) {
  const auto shared = std::ranges::mismatch(a, b).in1 - a.begin();
  a.remove_prefix(shared);
  b.remove_prefix(shared);
  if (a.empty() || b.empty()) return a.size() + b.size() <= edits;
  if (edits-- == 0) return false;
  const bool swapped = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
  return within(a.substr(1), b, edits) || within(a, b.substr(1), edits) ||
         within(a.substr(1), b.substr(1), edits) ||
         (swapped && within(a.substr(2), b.substr(2), edits));
}

}  // namespace

std::string suggest(std::string_view typed, const std::vector<std::string_view>& candidates,
                    std::string_view otherwise) {
  const std::string wanted = lower_case(typed);
  for (unsigned edits = 1; edits <= (typed.size() > 4 ? 2 : 1); ++edits) {
    for (const std::string_view candidate : candidates) {
      if (within(wanted, lower_case(candidate), edits)) {
        return std::format("did you mean {}?", candidate);
      }
    }
  }
  return std::string(otherwise);
}

}  // namespace zkm::zkasm
