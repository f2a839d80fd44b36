#include "cli/run_summary.h"

#include <format>

#include "cli/terminal.h"
#include "debugger/explanation.h"
#include "machine/text.h"

namespace zkm::cli {
namespace {

void say_explanation(const Loaded& loaded, const Explanation& explanation) {
  const auto place = [&](const Location& location, bool in_library) {
    return std::format("{}:{}", in_library ? location.path : loaded.shown_path(location.path),
                       location.line);
  };
  const auto say_at = [&](const std::optional<Location>& location, const std::string& text) {
    say(location ? std::format("{}: {}", place(*location, false), text) : text);
  };
  say_at(explanation.location, explanation.description);
  for (const auto& [function, location, in_library, folded] : explanation.backtrace) {
    say(std::format("    in {}{}", function,
                    location ? " at " + place(*location, in_library) : ""));
    if (!folded.empty()) say("    ... " + folded);
  }
  for (const Note& note : explanation.notes) say_at(note.location, "note: " + note.text);
}

}  // namespace

void say_ending(const Loaded& loaded, Recording& recording) {
  const SiteMap map(*loaded.statement.image, loaded.program.debug);
  // A backtrace means replaying the run, which for an endless loop takes far longer than the run
  // did.
  const Ending& ending = *recording.frontier().state.ending;
  if (ending.cause == Cause::kInstructionLimit && map[ending.site].is_users()) {
    return say_explanation(
        loaded, {.description = describe(ending, map.debug()) + "; is it an endless loop?",
                 .location = map.location(ending.site)});
  }
  Timeline timeline(recording, map);
  Explanation explanation = explain_ending(loaded.statement, timeline, Interface::kCommandLine);
  explanation.description += std::format(", after {} instructions", with_commas(timeline.time()));
  say_explanation(loaded, explanation);
}

void say_overrun(const Loaded& loaded, Recording& recording, std::optional<Cycle> needed) {
  const SiteMap map(*loaded.statement.image, loaded.program.debug);
  Timeline timeline(recording, map);
  say_explanation(loaded,
                  explain_overrun(loaded.statement, timeline, needed, Interface::kCommandLine));
}

void say_marks(const std::vector<MarkTotal>& marks) {
  if (marks.empty()) return;
  const auto say_row = [](const auto&... cells) {
    say(std::format("{:>14}{:>14}{:>10}  {}", cells...));
  };
  say_row("instructions", "as core", "times", "from the mark");
  for (const auto& [name, count, instructions, core_instructions] : marks) {
    say_row(with_commas(instructions), with_commas(core_instructions), with_commas(count),
            name.empty() ? "(the start)" : name);
  }
}

}  // namespace zkm::cli
