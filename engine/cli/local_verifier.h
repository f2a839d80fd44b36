#pragma once

#include "machine/statement.h"
#include "net/endpoint.h"
#include "service/child_engine.h"

namespace zkm::cli {

// The verifier of a local trial: `verify_trial` in a process of its own, which is given the
// statement and nothing else. It ends when this object does.
class LocalVerifier {
 public:
  // Waits until it listens.
  explicit LocalVerifier(const Statement& statement);

  [[nodiscard]] const Endpoint& endpoint() const { return endpoint_; }

 private:
  std::optional<ChildEngine> process_;
  Endpoint endpoint_;
};

// How `zkm verify` starts the line that gives its address.
inline constexpr std::string_view kListening = "listening on ";

}  // namespace zkm::cli
