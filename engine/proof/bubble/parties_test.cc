#include "proof/bubble/parties.h"

#include <gmock/gmock.h>

#include "assembler/testing.h"
#include "crypto/bytes.h"
#include "machine/testing/random_program.h"
#include "proof/bubble/prover_backend.h"
#include "proof/bubble/testing.h"
#include "proof/testing.h"

namespace zkm::bubble {
namespace {

using testing::kQuiet;
using testing::PlannedRun;
using zkm::testing::Meeting;
using zkm::testing::statement_of;

const char* const kDoubling =
    ".statement 0\nINPUT r1\nADD r1 r1 r1\nLOAD r2 r0 3\nSUB r1 r1 r2\nBNZ r1 bad\nQED\nbad: HALT";

PlannedRun doubling(Word witness, std::uint8_t twice) {
  Statement statement = statement_of(kDoubling);
  statement.public_input = {twice};
  statement.cycles = 20;
  return {statement, {witness}};
}

auto hold_proof(Meeting& meeting, const PlannedRun& run, const BitQueue& choices,
                const Instance& verifiers) {
  return meeting.hold(
      [&](Channel& peer) { run_prover(run.instance, run.plan.revealed, choices, peer, kQuiet); },
      [&](Channel& peer) { return run_verifier(verifiers, run.plan.revealed, peer, kQuiet); });
}

bool is_accepted(const PlannedRun& run, const BitQueue& choices) {
  Meeting meeting;
  auto [prover, verifier] = hold_proof(meeting, run, choices, run.instance);
  prover.get();
  return verifier.get();
}

TEST(Parties, TheVerifierAcceptsExactlyWhereTheConstraintsHold) {
  std::array<unsigned, 2> seen{};
  for (unsigned seed = 0; seed < 24; ++seed) {
    auto [statement, tape] = zkm::testing::random_run(seed, seed % 2 == 0);
    auto image = std::make_shared<Image>(*statement.image);
    image->fault_handler.reset();
    statement.image = image;
    statement.accept = seed % 4 == 0 ? Accept::kFault : Accept::kQed;
    const PlannedRun run(statement, tape);
    const auto plain = run.evaluated();
    ++seen[plain.failed.empty()];
    EXPECT_EQ(is_accepted(run, plain.choices), plain.failed.empty()) << seed;
  }
  EXPECT_GT(seen[0], 3);
  EXPECT_GT(seen[1], 3);
}

TEST(Parties, AChangedChoiceIsRejectedIfItBreaksAConstraint) {
  const PlannedRun run = doubling(21, 42);
  unsigned rejected = 0;
  for (std::uint64_t choice = 0; choice < 800; choice += 23) {
    const auto cheat = run.evaluated({}, {choice});
    EXPECT_EQ(is_accepted(run, cheat.choices), cheat.failed.empty()) << choice;
    rejected += cheat.failed.empty() ? 0 : 1;
  }
  EXPECT_GT(rejected, 15);
}

TEST(Parties, InitialMemoryIsTheVerifiers) {
  const PlannedRun run = doubling(21, 42);
  Meeting meeting;
  auto [prover, verifier] =
      hold_proof(meeting, run, run.evaluated().choices, doubling(21, 43).instance);
  // His messages do not fit her statement, so she gives up; had she opened, it would not match.
  EXPECT_THROW(prover.get(), CheatingDetected);
  EXPECT_THROW(verifier.get(), PeerError);

  EXPECT_FALSE(is_accepted(doubling(21, 43), run.evaluated().choices));
}

std::pair<std::uint64_t, std::uint64_t> honest_traffic(const PlannedRun& run) {
  Meeting meeting;
  EXPECT_TRUE(hold_proof(meeting, run, run.evaluated().choices, run.instance).second.get());
  return {meeting.provers.sent, meeting.verifiers.sent};
}

constexpr std::uint64_t kOpeningBytes = 48;

TEST(Parties, TheProverCannotChangeHerDigestOnceSheKnowsTheSeed) {
  const PlannedRun run = doubling(21, 42);
  // The right digest under a commitment to something else is what such a prover would present.
  Meeting meeting;
  meeting.provers.spoiled = honest_traffic(run).first - kOpeningBytes - 20;
  EXPECT_FALSE(hold_proof(meeting, run, run.evaluated().choices, run.instance).second.get());
}

// Whether the prover noticed a bad correction would tell the verifier her choice in that OT.
TEST(Parties, AVerifierWhoProbesSeesTheSameRefusalWhateverSheChose) {
  const PlannedRun run = doubling(21, 42);
  const auto [from_prover, from_verifier] = honest_traffic(run);
  for (std::uint64_t back = 1; back < 2000; back += 97) {
    Meeting meeting;
    meeting.verifiers.spoiled = from_verifier - back;  // His seed, and then his corrections.
    auto [prover, verifier] = hold_proof(meeting, run, run.evaluated().choices, run.instance);
    EXPECT_THROW(prover.get(), CheatingDetected) << back;
    EXPECT_LE(meeting.provers.sent, from_prover - kOpeningBytes) << back;
    if (back > sizeof(Block)) EXPECT_EQ(meeting.provers.sent, from_prover - kOpeningBytes) << back;
  }
}

TEST(Parties, NoSpoiledByteOfFerretsGetsAnOpening) {
  Statement statement = statement_of("QED");
  statement.cycles = 3000;  // Enough OTs for Ferret, whose first trees follow the base OT.
  const PlannedRun run(statement, {});
  const std::uint64_t from_prover = honest_traffic(run).first;
  for (std::uint64_t offset = 9000; offset < 90'000; offset += 9001) {
    Meeting meeting;
    meeting.verifiers.spoiled = offset;
    EXPECT_THROW(hold_proof(meeting, run, run.evaluated().choices, run.instance).first.get(),
                 CheatingDetected)
        << offset;
    EXPECT_LE(meeting.provers.sent, from_prover - kOpeningBytes) << offset;
  }
}

TEST(Parties, AFrameThatIsTooLongIsRefusedUnread) {
  const BitQueue choices;
  Meeting meeting;
  auto results = meeting.hold(
      [&](Channel& peer) {
        const auto zk = std::make_unique<ProverBackend>(peer, choices, 0);
        times_choice(*zk, nullptr, zk->one());
      },
      [](Channel& peer) {
        send_value(peer, Block{});
        const auto ots = make_cot_sender(peer, Block{}, 0);
        std::vector<Block> keys(kChunkOts);
        for (int chunk = 0; chunk < 2; ++chunk) {
          ots->extend(keys);
          receive_value<Flips>(peer);
        }
        send_value<std::uint32_t>(peer, kMaxFrameBytes + 1);
        peer.flush();
      });
  EXPECT_THROW(results.first.get(), CheatingDetected);
}

TEST(Parties, NoSpoiledByteOfTheVerifiersGetsAnOpening) {
  const PlannedRun run = doubling(21, 42);
  const auto [from_prover, from_verifier] = honest_traffic(run);
  for (std::uint64_t offset = 0; offset < from_verifier; offset += 1 + (from_verifier / 23)) {
    Meeting meeting;
    meeting.verifiers.spoiled = offset;
    auto [prover, verifier] = hold_proof(meeting, run, run.evaluated().choices, run.instance);
    EXPECT_THROW(prover.get(), PeerError) << offset;
    EXPECT_LE(meeting.provers.sent, from_prover - kOpeningBytes) << offset;
  }
}

}  // namespace
}  // namespace zkm::bubble
