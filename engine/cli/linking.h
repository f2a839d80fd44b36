#pragma once

#include "cli/loading.h"
#include "service/oracles/host.h"

namespace zkm::cli {

// Loads the project's oracles and those of the command line; null if there are none. Throws
// InputError, also unless the project's have been trusted.
std::unique_ptr<OracleHost> link_oracles(const Options& options, const Loaded& loaded);

}  // namespace zkm::cli
