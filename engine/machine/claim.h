#pragma once

#include <string>

#include "machine/statement.h"

namespace zkm {

// What an accepted proof of a statement shows, in whole sentences that someone who has not read the
// statement can weigh.
struct Claim {
  std::string proved;
  std::string controlled;  // What was the prover's to choose, and what was not.
};

Claim claim_of(const Statement& statement);

}  // namespace zkm
