#include "cli/local_verifier.h"

#include "compiler/scratch_folder.h"
#include "crypto/channel.h"
#include "machine/program.h"

namespace zkm::cli {

LocalVerifier::LocalVerifier(const Statement& statement) {
  const ScratchFolder folder;
  const auto save = [&](const std::string& name, const Bytes& bytes) {
    return folder.write(name, std::string(bytes.begin(), bytes.end())).string();
  };
  process_.emplace(std::vector<std::string>{
      "verify", save("program.zkx", encode_program({*statement.image, {}})), "--public",
      save("public", statement.public_input), "--protocol", statement.protocol, "--memory",
      std::to_string(statement.memory_words), "--cycles", std::to_string(statement.cycles.value()),
      "--delay", to_string(statement.delay), "--register-delay",
      to_string(statement.register_delay), "--accept", std::string(to_string(statement.accept)),
      "--listen", "127.0.0.1:0", "--exit-with-stdin"});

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
