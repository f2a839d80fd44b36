#include "service/studio/linking.h"

#include "rpc/oracle_conversions.h"
#include "service/oracles/libraries.h"
#include "service/studio/building.h"

namespace zkm {

messages::OracleLinking link_oracles(OracleHost& host, const Workspace& workspace,
                                     messages::LinkOraclesRequest request) {
  const OracleLibraries libraries(project_on_screen(workspace, std::move(request.sources)));
  if (request.trust == libraries.digest()) libraries.give_trust();
  if (const auto trust = libraries.trust(); trust != OracleLibraries::Trust::kGiven) {
    return {messages::UntrustedOracles{libraries.names(), libraries.digest(),
                                       trust == OracleLibraries::Trust::kGivenToOthers}};
  }
  host.link(rpc::from_message(request.statement).statement, libraries.files());
  return {};
}

std::vector<messages::OracleAnswer> ask_oracles(OracleHost& host,
                                                const messages::AskOraclesRequest& request) {
  std::vector<messages::OracleAnswer> answers;
  for (const OracleAnswer& answer : host.answer(rpc::from_message(request.question))) {
    answers.push_back(rpc::to_message(answer));
  }
  return answers;
}

}  // namespace zkm
