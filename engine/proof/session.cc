#include "proof/session.h"

#include <array>
#include <format>

#include "crypto/bytes.h"
#include "crypto/hash.h"
#include "machine/serialization.h"
#include "machine/text.h"

namespace zkm {
namespace {

constexpr std::array<std::string_view, 8> kFieldNames{
    "program", "memory size",      "cycle bound",         "protocol",
    "delay",   "registers' delay", "accepting condition", "public input"};
using FieldDigests = std::array<Digest, kFieldNames.size()>;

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

FieldDigests field_digests(const Statement& statement) {
  // Naming every member makes a new one a compile error until it is bound here.
  const auto& [image, memory_words, cycles, protocol, delay, register_delay, accept, public_input] =
      statement;
  return {digest_of(encode_image(*image)),
          digest_of(memory_words),
          digest_of(cycles.value()),
          digest_of(protocol),
          digest_of(delay.numerator, delay.denominator),
          digest_of(register_delay.numerator, register_delay.denominator),
          digest_of(accept),
          digest_of(public_input)};
}

// Each party tells the other what it holds, so that both can say where they differ.
void meet(const Statement& statement, Channel& peer) {
  const Greeting ours;
  const FieldDigests our_fields = field_digests(statement);
  send_value(peer, ours);
  send_value(peer, our_fields);

  const auto theirs = receive_value<Greeting>(peer);
  if (theirs.magic != ours.magic)
    throw PeerError("the other party is not a zkm prover or verifier");
  if (theirs.version != ours.version) {
    throw PeerError(
        std::format("the other party speaks version {} of the protocol, and we speak {}",
                    theirs.version, ours.version));
  }
  const auto their_fields = receive_value<FieldDigests>(peer);
  std::string differences;
  for (std::size_t i = 0; i < kFieldNames.size(); ++i) {
    if (their_fields[i] == our_fields[i]) continue;
    differences += std::format("{}{}", differences.empty() ? "" : ", ", kFieldNames[i]);
  }
  if (!differences.empty()) {
    throw StatementMismatch("the two parties' statements differ in: " + differences);
  }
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
          .cycles = *statement.cycles,
          .soundness_bits = find_protocol(statement.protocol).soundness_bits(statement)};
}

}  // namespace

std::string statement_digest(const Statement& statement) {
  return to_hex(sha256(bytes_of(field_digests(statement))));
}

Verdict prove(const Statement& statement, PreparedProof& proof, Channel& verifier,
              const ProgressListener& progress) {
  progress(Phase::kConnecting, 0, proof.cycles());
  meet(statement, verifier);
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
  meet(statement, prover);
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
