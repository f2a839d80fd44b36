#pragma once

#include "debugger/session.h"
#include "rpc/messages.h"

// What the engine knows, as the messages that the app reads.
namespace zkm {

messages::Language report_language();
messages::LoadedProgram report_program(const Session& session);
std::vector<messages::Origin> report_origins(const Session& session);
messages::Explanation report_explanation(const Explanation& explanation);
messages::Moment report_moment(Session& session);
std::vector<messages::OracleCall> report_oracle_calls(const Session& session, messages::Count first,
                                                      Word count);

}  // namespace zkm
