#include "proof/session.h"

#include <gmock/gmock.h>

#include <set>

#include "assembler/testing.h"
#include "crypto/bytes.h"
#include "machine/error.h"
#include "proof/testing.h"

namespace zkm {
namespace {

using ::testing::HasSubstr;
using testing::Meeting;
using ::testing::ThrowsMessage;

const ProgressListener kQuiet = [](Phase, Cycle, Cycle) {};

// Its witness decides how long it runs and which words it touches, and it reveals one byte.
Statement counting() {
  Statement statement = testing::statement_of(
      ".statement 0\n.reveal 4 4\nINPUT r1\nloop: MUL r2 r1 37\nAND r2 r2 127\nSTORE r1 r2 64\nSUB "
      "r1 r1 1\n"
      "BNZ r1 loop\nMOV r1 1\nSTORE r1 r0 4\nMOV r1 '!'\nSTORE r1 r0 5\nQED",
      256);
  statement.cycles = 3000;
  return statement;
}

auto hold_proof(Meeting& meeting, const Statement& provers, Word witness,
                const Statement& verifiers) {
  const auto proof = find_protocol("bubble").prepare(provers, std::vector{witness}, kQuiet);
  return meeting.hold([&](Channel& peer) { return prove(provers, *proof, peer, kQuiet); },
                      [&](Channel& peer) { return verify(verifiers, peer, kQuiet); });
}

TEST(Session, BothPartiesLearnTheVerdictAndTheOutput) {
  Meeting meeting;
  auto [prover, verifier] = hold_proof(meeting, counting(), 3, counting());
  for (const Verdict& verdict : {prover.get(), verifier.get()}) {
    EXPECT_TRUE(verdict.accepted);
    EXPECT_EQ(verdict.revealed, Bytes{'!'});
    EXPECT_EQ(verdict.statement, statement_digest(counting()));
    EXPECT_EQ(verdict.soundness_bits, 39);
  }
}

TEST(Session, TrafficDoesNotDependOnTheWitness) {
  std::set<std::pair<std::uint64_t, std::uint64_t>> traffic;
  for (const Word witness : {1, 2, 400}) {
    Meeting meeting;
    EXPECT_TRUE(hold_proof(meeting, counting(), witness, counting()).second.get().accepted);
    traffic.insert({meeting.provers.sent, meeting.verifiers.sent});
  }
  EXPECT_EQ(traffic.size(), 1);
}

TEST(Session, EveryFieldIsInTheDigestAndAMismatchNamesIt) {
  const std::vector<std::pair<std::string, std::function<void(Statement&)>>> changes{
      {"program", [](Statement& s) { s.image = testing::statement_of("QED").image; }},
      {"memory size", [](Statement& s) { ++s.memory_words; }},
      {"cycle bound", [](Statement& s) { ++*s.cycles; }},
      {"delay", [](Statement& s) { s.delay = {}; }},
      {"registers' delay", [](Statement& s) { s.register_delay = {1, 2}; }},
      {"accepting condition", [](Statement& s) { s.accept = Accept::kFault; }},
      {"kinds of fault", [](Statement& s) { s.also_faults.stack = true; }},
      {"place of the fault", [](Statement& s) { s.fault_in = {"f", {{0, 1}}}; }},
      {"public arguments", [](Statement& s) { s.public_arguments.emplace(); }},
      {"public files", [](Statement& s) { s.public_files["a"] = {}; }},
      {"public input", [](Statement& s) { s.public_input = {0}; }}};
  for (const auto& [field, change] : changes) {
    Statement other = counting();
    change(other);
    EXPECT_NE(statement_digest(other), statement_digest(counting()));
    Meeting meeting;
    auto results = hold_proof(meeting, counting(), 1, other);
    const auto names_it = ThrowsMessage<StatementMismatch>(::testing::EndsWith(": " + field));
    EXPECT_THAT([shared = results.first.share()] { shared.get(); }, names_it);
    EXPECT_THAT([shared = results.second.share()] { shared.get(); }, names_it);
  }
}

// The verifier may have written a program whose image depends on the prover's files.
TEST(Session, AVerifierWithAnotherStatementLearnsOnlyWhichFieldDiffers) {
  Statement other = counting();
  other.image = testing::statement_of("QED").image;
  Meeting meeting;
  hold_proof(meeting, counting(), 1, other);
  EXPECT_EQ(meeting.provers.sent, 12);  // The greeting, and a bit for each field.
}

TEST(Session, MoreOutputThanTheProgramCanRevealIsRejectedUnread) {
  Meeting meeting;
  meeting.provers.spoiled = 13;  // The second byte of the output's length.
  auto results = hold_proof(meeting, counting(), 1, counting());
  EXPECT_FALSE(results.second.get().accepted);
}

TEST(Session, AStrangerIsAFailureAndNotARejection) {
  Meeting meeting;
  auto results = meeting.hold(
      [](Channel& peer) {
        send_value(peer, std::array<char, 16>{"GET / HTTP/1.1"});
        receive_value<char>(peer);
      },
      [](Channel& peer) { return verify(counting(), peer, kQuiet); });
  EXPECT_THAT([shared = results.second.share()] { shared.get(); },
              ThrowsMessage<PeerError>(HasSubstr("not a zkm")));
}

TEST(Session, AProverWhoLeavesIsAFailureAndNotARejection) {
  const auto proof = find_protocol("bubble").prepare(counting(), std::vector<Word>{1}, kQuiet);
  for (const Phase leaves_in : {Phase::kProving, Phase::kChecking}) {
    const ProgressListener leave = [&](Phase phase, Cycle, Cycle) {
      if (phase == leaves_in) throw std::runtime_error("cancelled");
    };
    Meeting meeting;
    auto results =
        meeting.hold([&](Channel& peer) { return prove(counting(), *proof, peer, leave); },
                     [](Channel& peer) { return verify(counting(), peer, kQuiet); });
    EXPECT_THROW(results.second.get(), PeerError);
  }
}

TEST(Session, ARunThatIsNotAcceptedCannotBePrepared) {
  EXPECT_THAT([] { std::ignore = find_protocol("bubble").prepare(counting(), {}, kQuiet); },
              ThrowsMessage<InputError>(HasSubstr("nothing to prove")));
}

}  // namespace
}  // namespace zkm
