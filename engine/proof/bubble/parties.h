#pragma once

#include "cache/bit_queue.h"
#include "proof/bubble/instance.h"
#include "proof/protocol.h"

// The two parties, in the framework of Jawurek, Kerschbaum and Orlandi (CCS 2013):
//
//   1. They evaluate the circuit on shares, and each ends with a digest of the proofs of zero.
//   2. The prover commits to hers. Had the verifier sent bad OT messages, it would betray her
//   choices.
//   3. He opens his seed, which is of no more use to her, as she is committed.
//   4. She re-derives all that he sent, and opens her digest only if it matches.
namespace zkm::bubble {

// Throws CheatingDetected, having opened nothing, if the verifier strayed from the protocol.
void run_prover(const Instance& instance, const Bytes& revealed, const BitQueue& choices,
                Channel& verifier, const ProgressListener& progress);

bool run_verifier(const Instance& instance, const Bytes& revealed, Channel& prover,
                  const ProgressListener& progress);

}  // namespace zkm::bubble
