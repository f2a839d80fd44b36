#pragma once

#include "service/oracles/host.h"
#include "service/studio/workspace.h"

// The studio's side of a run's linked oracles. These wait for the oracles' process.
namespace zkm {

messages::OracleLinking link_oracles(OracleHost& host, const Workspace& workspace,
                                     messages::LinkOraclesRequest request);

std::vector<messages::OracleAnswer> ask_oracles(OracleHost& host,
                                                const messages::AskOraclesRequest& request);

}  // namespace zkm
