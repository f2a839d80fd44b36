#pragma once

#include "machine/statement.h"
#include "service/child_engine.h"
#include "service/oracles/wire.h"

namespace zkm {

// The linked oracles of one run. They live in a child process, so that whatever one of them does,
// it can only fail its own call. They keep their state from call to call.
class OracleHost {
 public:
  OracleHost() : child_({"oracle-host"}) {}

  // Loads the libraries, which runs their code. Throws InputError.
  void link(const Statement& statement, std::vector<LibraryFile> libraries);

  // The answer to that call, and to those after it that need nothing more from the recording.
  std::vector<OracleAnswer> answer(const OracleQuestion& question);

  // Ends the child, and so whatever another thread is waiting for.
  void hang_up() { child_.hang_up(); }

 private:
  // Nothing once the child has ended.
  std::optional<std::string> receive();

  ChildEngine child_;
  std::string marker_ = random_name();
  Registry registry_;
  Bytes output_;  // What has been printed since the last answer.
};

// The child's side.
[[noreturn]] void serve_oracle_host();

}  // namespace zkm
