#include "debugger/explanation.h"

#include <format>

#include "debugger/advice.h"
#include "debugger/cache_plan.h"
#include "machine/functions.h"
#include "machine/text.h"

namespace zkm {
namespace {

constexpr Address kPageBytes = 4096;

bool is_null(std::uint64_t address, const Image& image) {
  return address < std::min(kPageBytes, image.base);
}

// Such as "a write of 2 bytes to 0x10".
std::string name_access(const Ending& ending, const Image& image) {
  using enum Op;
  const Op op = image.code[ending.site].op;
  const bool writes = op == kStore || op == kSb || op == kSh;
  const Word width = access_width(op);
  const std::string size =
      image.stride == 1 ? "" : std::format(" of {} byte{}", width, width == 1 ? "" : "s");
  return std::format("a {}{} {} {:#x}", writes ? "write" : "read", size, writes ? "to" : "from",
                     ending.detail);
}

// Adds to `describe` what the instruction tells.
std::string describe_closely(const Ending& ending, const Image& image, const SiteMap& map) {
  const auto access = [&] { return name_access(ending, image); };
  if (ending.cause == Cause::kFault && is_null(ending.detail, image)) {
    return std::format("null pointer: {} raised MEMFAULT", access());
  }
  if (ending.cause == Cause::kFault) {
    return std::format("{}, which is outside memory, raised MEMFAULT", access());
  }
  if (ending.cause == Cause::kUnaligned) return "unaligned access: " + access();
  if (ending.cause == Cause::kStackOverflow) {
    return std::format("stack overflow: {} is below the stack", access());
  }
  if (ending.cause == Cause::kNoInstruction && map[ending.site].flow == SiteMap::Flow::kReturn) {
    return std::format("a function returned to {:#x}, so its return address was overwritten",
                       ending.detail);
  }
  if (ending.cause == Cause::kNoInstruction && is_null(ending.detail, image)) {
    return std::format("null pointer: a call to {:#x}", ending.detail);
  }
  return describe(ending, map.debug());
}

std::string describe_failure(const OracleFailure& failure, Word id, const Image& image,
                             const SiteMap& map) {
  if (failure.scratch_ending) {
    return "the program's own oracle did not return: " +
           describe_closely(*failure.scratch_ending, image, map);
  }
  if (failure.reason.empty()) return std::format("no library has registered oracle {}", id);
  return failure.reason;
}

Explanation at_the_moment(const Timeline& timeline, std::string description) {
  const SiteMap& map = timeline.site_map();
  const CodeMap& code = timeline.machine().code_map();
  Explanation explanation{.description = std::move(description),
                          .location = map.location(timeline.trail().user_site()),
                          .backtrace = backtrace(timeline.trail(), map, code)};
  // In zkasm that has called nothing, there is only the nearest label to tell.
  const Symbol* symbol = symbol_at(map.debug(), code.entries()[timeline.trail().site()].group);
  if (timeline.trail().depth() == 0 && (symbol == nullptr || symbol->size == 0)) {
    explanation.backtrace.clear();
  }
  return explanation;
}

}  // namespace

Explanation explain_ending(const Statement& statement, Timeline& timeline, Interface interface) {
  const Recording& recording = timeline.recording();
  const Ending& ending = *recording.frontier().state.ending;
  const std::optional<OracleFailure>& failure = recording.oracle_failure();
  const SiteMap& map = timeline.site_map();
  timeline.go_to(recording.frontier().state.time);

  Explanation explanation = at_the_moment(
      timeline, failure ? describe_failure(*failure, ending.detail, *statement.image, map)
                        : describe_closely(ending, *statement.image, map));
  const bool main_returned = ending.cause == Cause::kExit &&
                             std::ranges::all_of(explanation.backtrace, &Frame::in_library);
  if (main_returned) explanation.backtrace.clear();
  explanation.notes = advise(statement, timeline, interface);
  return explanation;
}

Explanation explain_overrun(const Statement& statement, Timeline& timeline,
                            std::optional<Cycle> needed, Interface interface) {
  const Recording& recording = timeline.recording();
  const Time length = recording.frontier().state.time;
  const std::optional<Time> time = time_at_cycle(statement, recording.inputs(), *statement.cycles);
  Explanation explanation{
      .description = std::format("the bound of {} cycles ran out", with_commas(*statement.cycles))};
  if (time) {
    timeline.go_to(*time);
    explanation = at_the_moment(timeline, std::format("{} after {} instructions",
                                                      explanation.description, with_commas(*time)));
  }
  explanation.notes.push_back(
      {.text = needed ? std::format("the whole run has {} instructions, and {} would do",
                                    with_commas(length), name_setting(interface, "cycles", *needed))
                      : std::format(
                            "no bound would do: the run takes {} instructions or more, which the "
                            "protocol cannot prove",
                            with_commas(length))});
  return explanation;
}

}  // namespace zkm
