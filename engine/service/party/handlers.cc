#include "service/party/handlers.h"

#include <chrono>
#include <utility>

#include "proof/session.h"
#include "rpc/conversions.h"
#include "rpc/rpc.h"

namespace zkm {
namespace {

using Clock = std::chrono::steady_clock;
constexpr auto kProgressInterval = std::chrono::milliseconds(100);

// Passes on the start and the end of each phase, and little of what lies between.
ProgressListener report_to(ControlSocket& control, const TcpChannel* channel) {
  return [&control, channel, last_phase = std::optional<Phase>(), last_done = Cycle{0},
          due = Clock::now()](Phase phase, Cycle done, Cycle total) mutable {
    const bool finishes = done == total && done != last_done;
    if (phase == last_phase && !finishes && Clock::now() < due) return;
    last_phase = phase;
    last_done = done;
    due = Clock::now() + kProgressInterval;
    control.send(rpc::encode_event(
        messages::ProgressEvent{{.phase = rpc::named<messages::Phase>(to_string(phase)),
                                 .done = done,
                                 .total = total,
                                 .bytes_sent = channel ? channel->bytes_sent() : 0,
                                 .bytes_received = channel ? channel->bytes_received() : 0}}));
  };
}

messages::Verdict take_part(ControlSocket& control,
                            const std::function<std::unique_ptr<TcpChannel>()>& meet,
                            const std::function<Verdict(Channel&, const ProgressListener&)>& play) {
  try {
    report_to(control, nullptr)(Phase::kConnecting, 0, 0);
    const auto channel = meet();
    const auto start = Clock::now();
    Verdict verdict = play(*channel, report_to(control, channel.get()));
    return {.accepted = verdict.accepted,
            .statement = std::move(verdict.statement),
            .proved = std::move(verdict.claim.proved),
            .controlled = std::move(verdict.claim.controlled),
            .revealed = std::move(verdict.revealed),
            .cycles = verdict.cycles,
            .soundness_bits = verdict.soundness_bits,
            .bytes_sent = channel->bytes_sent(),
            .bytes_received = channel->bytes_received(),
            .seconds = std::chrono::duration<double>(Clock::now() - start).count()};
  } catch (const PeerError& error) {
    throw rpc::Failure(messages::ErrorKind::kPeer, error.what());
  } catch (const StatementMismatch& error) {
    throw InputError(error.what());
  }
}

}  // namespace

messages::Preparation ProverHandler::handle(const messages::PrepareRequest& request) try {
  proof_.reset();
  statement_ = rpc::from_message(request.statement).statement;
  proof_ = find_protocol(statement_.protocol)
               .prepare(statement_, rpc::unpack(request.inputs), report_to(control_, nullptr));
  statement_.cycles = proof_->cycles();
  const RunFigures figures = proof_->figures();
  return {.cycles = proof_->cycles(),
          .instructions = figures.instructions,
          .misses = figures.misses,
          .skipped = figures.skipped,
          .memory_swaps = figures.memory_swaps,
          .revealed = proof_->revealed()};
} catch (const CycleBoundExceeded& error) {
  if (!error.needed) throw InputError(error.what());
  return {.cycles = *error.needed, .exceeds_bound = true};
}

messages::Verdict ProverHandler::handle(const messages::ProveRequest& request) {
  const auto proof = std::move(proof_);
  if (!proof) throw InputError("the prover has no run prepared");
  return take_part(
      control_, [&] { return connect(parse_endpoint(request.address)); },
      [&](Channel& verifier, const ProgressListener& progress) {
        return prove(statement_, *proof, verifier, progress);
      });
}

std::string VerifierHandler::handle(const messages::ListenRequest& request) {
  if (!request.statement.cycles) throw InputError("the verifier's statement has no cycle bound");
  statement_ = rpc::from_message(request.statement).statement;
  return to_string(listener_.emplace(Endpoint{.host = "127.0.0.1"}).endpoint());
}

messages::Verdict VerifierHandler::handle(messages::VerifyRequest) {
  if (!listener_) throw InputError("the verifier is not listening");
  return take_part(
      control_, [&] { return std::exchange(listener_, std::nullopt)->accept(); },
      [&](Channel& prover, const ProgressListener& progress) {
        return verify(statement_, prover, progress);
      });
}

}  // namespace zkm
