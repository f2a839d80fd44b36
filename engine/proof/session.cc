#include "proof/session.h"

#include <array>
#include <bitset>
#include <format>

#include "crypto/bytes.h"
#include "crypto/hash.h"
#include "machine/statement_fields.h"
#include "machine/text.h"

namespace zkm {
namespace {

struct Greeting {
  std::array<char, 4> magic{'Z', 'K', 'M', 'P'};
  Word version = 1;
};

enum class Answer : std::uint8_t { kRejected = 'R', kAccepted = 'A' };

Digest digest_of(const auto&... values) {
  Encoder encoder;
  encoder(values...);
  return sha256(std::as_bytes(std::span(encoder.bytes)));
}

struct FieldDigest {
  std::string_view name;
  Digest digest;
};

std::vector<FieldDigest> field_digests(const Statement& statement) {
  std::vector<FieldDigest> digests{{"program", digest_of(encode_image(*statement.image))}};
  for_each_setting(statement, [&](std::string_view name, const auto& field) {
    digests.push_back({name, digest_of(field)});
  });
  return digests;
}

void greet(Channel& peer) {
  const Greeting ours;
  send_value(peer, ours);
  const auto theirs = receive_value<Greeting>(peer);
  if (theirs.magic != ours.magic)
    throw PeerError("the other party is not a zkm prover or verifier");
  if (theirs.version != ours.version) {
    throw PeerError(
        std::format("the other party speaks version {} of the protocol, and we speak {}",
                    theirs.version, ours.version));
  }
}

// A bit for each field.
using Differences = std::bitset<32>;

void require_agreement(const std::vector<FieldDigest>& fields, Differences differences) {
  std::string names;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (differences[i]) names += std::format("{}{}", names.empty() ? "" : ", ", fields[i].name);
  }
  if (differences.any()) throw StatementMismatch("the two parties' statements differ in: " + names);
}

// The verifier speaks first, and hears only which fields differ. He may have written the program,
// and a digest of what it became on her machine could tell him about her files.
void meet_as_prover(const Statement& statement, Channel& verifier) {
  greet(verifier);
  const auto fields = field_digests(statement);
  Differences differences;
  for (std::size_t i = 0; i < fields.size(); ++i)
    differences[i] = receive_value<Digest>(verifier) != fields[i].digest;
  send_value(verifier, static_cast<Word>(differences.to_ulong()));
  verifier.flush();
  require_agreement(fields, differences);
}

void meet_as_verifier(const Statement& statement, Channel& prover) {
  greet(prover);
  const auto fields = field_digests(statement);
  for (const FieldDigest& field : fields) send_value(prover, field.digest);
  require_agreement(fields, receive_value<Word>(prover));
}

Bytes receive_revealed(const Statement& statement, Channel& prover) {
  const auto length = receive_value<Word>(prover);
  if (length > statement.image->reveal_block.value_or(RevealBlock{}).capacity) {
    throw CheatingDetected("the prover claims more output than the program can reveal");
  }
  Bytes revealed(length);
  prover.receive(std::as_writable_bytes(std::span(revealed)));
  return revealed;
}

Verdict verdict_on(const Statement& statement, bool accepted, const Bytes& revealed) {
  return {.accepted = accepted,
          .statement = statement_digest(statement),
          .revealed = accepted ? revealed : Bytes{},
          .claim = claim_of(statement),
          .cycles = *statement.cycles,
          .soundness_bits = find_protocol(statement.protocol).soundness_bits(statement)};
}

}  // namespace

std::string statement_digest(const Statement& statement) {
  Sha256 hash;
  for (const FieldDigest& field : field_digests(statement)) hash.update(field.digest);
  return to_hex(hash.finish());
}

Verdict prove(const Statement& statement, PreparedProof& proof, Channel& verifier,
              const ProgressListener& progress) {
  progress(Phase::kConnecting, 0, proof.cycles());
  meet_as_prover(statement, verifier);
  send_value(verifier, static_cast<Word>(proof.revealed().size()));
  verifier.send(std::as_bytes(std::span(proof.revealed())));
  proof.prove(verifier, progress);

  const auto answer = receive_value<Answer>(verifier);
  if (answer != Answer::kAccepted && answer != Answer::kRejected) {
    throw PeerError("the verifier sent no verdict");
  }
  return verdict_on(statement, answer == Answer::kAccepted, proof.revealed());
}

Verdict verify(const Statement& statement, Channel& prover, const ProgressListener& progress) {
  const Protocol& protocol = find_protocol(statement.protocol);
  progress(Phase::kConnecting, 0, statement.cycles.value());
  meet_as_verifier(statement, prover);
  Verdict verdict;
  try {
    const Bytes revealed = receive_revealed(statement, prover);
    verdict =
        verdict_on(statement, protocol.verify(statement, revealed, prover, progress), revealed);
  } catch (const CheatingDetected&) {
    return verdict_on(statement, false, {});
  }
  try {
    send_value(prover, verdict.accepted ? Answer::kAccepted : Answer::kRejected);
    prover.flush();
  } catch (const PeerError&) {  // NOLINT(bugprone-empty-catch): the verdict stands, heard or not.
  }
  return verdict;
}

}  // namespace zkm
