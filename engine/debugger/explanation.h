#pragma once

#include "debugger/backtrace.h"
#include "debugger/settings.h"
#include "debugger/timeline.h"

// Why a run came to nothing, in the words that the command line and the IDE both show.
namespace zkm {

// A clause about a cause or a remedy.
struct Note {
  std::string text;
  std::optional<Location> location;
};

struct Explanation {
  std::string description;           // A clause without its place.
  std::optional<Location> location;  // Within a library, the user's last line.
  std::vector<Frame> backtrace;
  std::vector<Note> notes;
};

// Moves `timeline` to the end of its recording, which must have ended.
Explanation explain_ending(const Statement& statement, Timeline& timeline, Interface interface);

// Moves `timeline` to where the statement's cycle bound runs out. `needed` is the least bound that
// would do, if any would.
Explanation explain_overrun(const Statement& statement, Timeline& timeline,
                            std::optional<Cycle> needed, Interface interface);

}  // namespace zkm
