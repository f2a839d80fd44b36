#include "proof/bubble/parties.h"

#include "crypto/bytes.h"
#include "proof/bubble/circuit.h"
#include "proof/bubble/prover_backend.h"
#include "proof/bubble/transcript.h"
#include "proof/bubble/verifier_backend.h"

namespace zkm::bubble {
namespace {

using CycleListener = std::function<void(Cycle done)>;

struct Opening {
  Digest zeros;
  Block nonce;

  [[nodiscard]] Digest commitment() const { return sha256(bytes_of(*this)); }
};

// Sent while the prover re-derives, so that the verifier can tell work from silence.
constexpr std::uint8_t kStillChecking = 0;

// A little above the true number, for sizing the OT extension's rounds.
std::uint64_t expected_ots(const Instance& instance, const Bytes& revealed) {
  constexpr std::uint64_t kDatapathOts = 83;
  const Statement& statement = instance.statement;
  const Cycle cycles = *statement.cycles;
  const Word words = instance.space.word_count();
  const std::uint64_t rom_size = instance.rom.size();
  return (cycles * kDatapathOts) + Schedule(words, statement.delay).swaps_in(cycles) +
         Schedule(kRegisterCount, statement.register_delay).swaps_in(cycles * kRegisterAccesses) +
         (((cycles / rom_size) + 1) * rom_size * 2 * std::countr_zero(rom_size)) +
         Schedule(words, Delay{}).swaps_in(instance.revealed_addresses(revealed.size()).size()) +
         (2 * kChunkOts);
}

// Tells `progress` where it is at each chunk of OTs, which is an even measure of its work.
Digest verifier_pass(const Instance& instance, const Bytes& revealed, Channel& prover, Block seed,
                     const CycleListener& progress) {
  Cycle done = 0;
  const auto zk = std::make_unique<VerifierBackend>(prover, seed, expected_ots(instance, revealed),
                                                    [&] { progress(done); });
  evaluate(*zk, instance, revealed, [&](Cycle cycle) { done = cycle; });
  return zk->finish();
}

Digest prover_pass(const Instance& instance, const Bytes& revealed, const BitQueue& choices,
                   Channel& verifier, const CycleListener& progress) {
  const auto zk =
      std::make_unique<ProverBackend>(verifier, choices, expected_ots(instance, revealed));
  evaluate(*zk, instance, revealed, progress);
  return zk->finish();
}

}  // namespace

void run_prover(const Instance& instance, const Bytes& revealed, const BitQueue& choices,
                Channel& verifier, const ProgressListener& progress) {
  const Cycle cycles = *instance.statement.cycles;
  Transcript transcript(verifier);
  const Opening opening{prover_pass(instance, revealed, choices, transcript,
                                    [&](Cycle done) { progress(Phase::kProving, done, cycles); }),
                        random_seed()};
  send_value(verifier, opening.commitment());

  const auto seed = receive_value<Block>(verifier);
  const bool honest = transcript.is_explained_by([&](Channel& replay) {
    verifier_pass(instance, revealed, replay, seed, [&](Cycle done) {
      progress(Phase::kChecking, done, cycles);
      send_value(verifier, kStillChecking);
      verifier.flush();
    });
  });
  if (!honest) {
    throw CheatingDetected(
        "the verifier's messages do not follow from the seed that he opened; nothing was revealed");
  }
  send_value(verifier, opening);
  verifier.flush();
}

bool run_verifier(const Instance& instance, const Bytes& revealed, Channel& prover,
                  const ProgressListener& progress) {
  const Cycle cycles = *instance.statement.cycles;
  const Block seed = random_seed();
  std::vector<Cycle> milestones;
  const Digest expected = verifier_pass(instance, revealed, prover, seed, [&](Cycle done) {
    milestones.push_back(done);
    progress(Phase::kProving, done, cycles);
  });
  const auto commitment = receive_value<Digest>(prover);

  send_value(prover, seed);
  for (const Cycle done : milestones) {
    receive_value<std::uint8_t>(prover);
    progress(Phase::kChecking, done, cycles);
  }
  const auto opening = receive_value<Opening>(prover);
  return opening.commitment() == commitment && opening.zeros == expected;
}

}  // namespace zkm::bubble
