#pragma once

#include "cli/commands.h"
#include "proof/protocol.h"

namespace zkm::cli {

// The command's PROGRAM, built, with its statement.
struct Loaded {
  // Prints the compiler's messages. Throws InputError if any is an error.
  explicit Loaded(const Options& options);

  // A path within the project as seen from the working folder, so that a terminal can open it.
  [[nodiscard]] std::string shown_path(const std::string& path) const;

  Project project;
  Program program;
  Statement statement;
  const Protocol& protocol;

 private:
  [[nodiscard]] Program build_project() const;
};

// Throws InputError unless the statement has its cycle bound, within the protocol's limit.
void require_cycle_bound(const Loaded& loaded);

}  // namespace zkm::cli
