#pragma once

#include "debugger/site_map.h"
#include "machine/recording.h"

namespace zkm {

// The user's last line in a recording: where it ended, or from where it went into a library.
std::optional<Location> last_location(const Recording& recording, const DebugInfo& debug);

}  // namespace zkm
