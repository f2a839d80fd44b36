#pragma once

#include "cli/loading.h"
#include "machine/recording.h"

namespace zkm::cli {

// Runs the program in the clear to its end, with its output on ours. It reads our standard input
// unless the witness brings its own. Fills in what the run shows; `report.accepted` is false, and
// the reason has been said, if the statement does not accept how it ended.
Recording record_run(const Options& options, const Loaded& loaded, Time instruction_limit,
                     Report& report);

}  // namespace zkm::cli
