#include "proof/protocol.h"

#include <array>
#include <format>
#include <utility>

#include "machine/error.h"
#include "machine/text.h"
#include "proof/bubble/bubble.h"

namespace zkm {

std::string_view to_string(Phase phase) {
  static constexpr std::array kNames{"planning", "connecting", "proving", "checking"};
  return kNames[std::to_underlying(phase)];
}

CycleBoundExceeded::CycleBoundExceeded(Cycle cycles, Cycle bound)
    : std::runtime_error(std::format("the run needs {} cycles, and the statement's bound is {}",
                                     with_commas(cycles), with_commas(bound))),
      needed(cycles) {}

void Protocol::check_cycle_bound(const Statement& statement) const {
  if (statement.cycles.value_or(0) <= max_cycles()) return;
  throw InputError(std::format("the {} protocol runs at most {} cycles; lower the cycle bound",
                               name(), with_commas(max_cycles())));
}

const Protocol& find_protocol(std::string_view name) {
  static const bubble::BubbleProtocol kBubble;
  if (name == kBubble.name()) return kBubble;
  throw InputError(
      std::format("there is no protocol {}; the protocols are: {}", quote(name), kBubble.name()));
}

}  // namespace zkm
