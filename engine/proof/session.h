#pragma once

#include <string>

#include "machine/claim.h"
#include "proof/protocol.h"

namespace zkm {

// SHA-256 over every field, in hex. The statement must have its cycle bound.
std::string statement_digest(const Statement& statement);

struct Verdict {
  bool accepted = false;
  std::string statement;  // Its digest.
  Bytes revealed;         // Empty unless accepted.
  Claim claim;            // What acceptance means.
  Cycle cycles = 0;
  unsigned soundness_bits = 0;
};

// The parties hold different statements. The message names the fields.
struct StatementMismatch : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// One whole proof over an open channel: versions, statements, the protocol, the verdict.
// A failure of the other party throws PeerError, and is never returned as a rejection.
Verdict prove(const Statement& statement, PreparedProof& proof, Channel& verifier,
              const ProgressListener& progress);
Verdict verify(const Statement& statement, Channel& prover, const ProgressListener& progress);

}  // namespace zkm
