#include "cli/local_verifier.h"

#include "compiler/scratch_folder.h"
#include "crypto/channel.h"
#include "machine/statement_fields.h"

namespace zkm::cli {

LocalVerifier::LocalVerifier(const Statement& statement) {
  const ScratchFolder folder;
  const auto save = [&](const std::string& name, const Bytes& bytes) {
    return folder.write(name, std::string(bytes.begin(), bytes.end())).string();
  };
  process_.emplace(std::vector<std::string>{
      "party", "trial", save("program.zkx", encode_program({*statement.image, {}})),
      save("settings", encode_settings(statement))});

  std::string said;
  while (const auto line = process_->receive_line()) {
    said = *line;
    if (!said.starts_with(kListening)) continue;
    endpoint_ = parse_endpoint(said.substr(kListening.size()));
    return;
  }
  throw PeerError("the verifier ended before it listened: " + said);
}

}  // namespace zkm::cli
