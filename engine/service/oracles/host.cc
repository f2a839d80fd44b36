#include "service/oracles/host.h"

#include <utility>

#include "machine/program.h"
#include "machine/statement_fields.h"

namespace zkm {

void OracleHost::link(const Statement& statement, std::vector<LibraryFile> libraries) {
  child_.send_line(to_line(Linking{encode_program({*statement.image, {}}),
                                   encode_settings(statement), std::move(libraries), marker_}));
  const auto reply = receive();
  if (!reply) throw InputError("a library of oracles crashed or exited while it was being loaded");
  registry_ = from_line<Registry>(*reply);
  if (registry_.failure) throw InputError(*registry_.failure);
}

std::vector<OracleAnswer> OracleHost::answer(const OracleQuestion& question) {
  const auto oracle = registry_.oracles.find(question.id);
  if (oracle == registry_.oracles.end()) return {OracleAnswer{}};

  child_.send_line(to_line(question));
  std::vector<OracleAnswer> answers;
  while (const auto line = receive()) {
    auto answer = from_line<std::optional<OracleAnswer>>(*line);
    if (!answer) break;
    answer->output = std::exchange(output_, {});
    answers.push_back(std::move(*answer));
  }
  // A crash in a later call is reported when the recording comes to ask about that one.
  if (answers.empty()) {
    answers.push_back({.name = oracle->second.name,
                       .output = std::exchange(output_, {}),
                       .failure = "its library crashed or exited"});
  }
  return answers;
}

std::optional<std::string> OracleHost::receive() {
  while (output_.size() <= Console::kMaxOutputBytes) {
    const auto line = child_.receive_line();
    if (!line) return std::nullopt;
    const std::size_t marked = line->find(marker_);
    const std::string_view printed = std::string_view(*line).substr(0, marked);
    output_.insert(output_.end(), printed.begin(), printed.end());
    if (marked != std::string::npos) return line->substr(marked + marker_.size());
    output_.push_back('\n');
  }
  hang_up();
  return std::nullopt;
}

}  // namespace zkm
