#include <format>

#include "cli/clear_run.h"
#include "cli/local_verifier.h"
#include "cli/terminal.h"
#include "machine/text.h"
#include "net/tcp.h"
#include "proof/session.h"
#include "service/lifeline.h"

namespace zkm::cli {
namespace {

ExitStatus announce(const Verdict& verdict, const TcpChannel& channel, const Statement& statement,
                    double seconds, Report& report) {
  report.accepted = verdict.accepted;
  report.soundness_bits = verdict.soundness_bits;
  report.bytes_sent = channel.bytes_sent();
  report.bytes_received = channel.bytes_received();
  report.seconds = seconds;
  if (!verdict.accepted) {
    say("rejected: the proof does not hold");
    return ExitStatus::kNotAccepted;
  }

  report.revealed = verdict.revealed;
  if (!verdict.revealed.empty()) say("revealed: " + show_bytes(verdict.revealed));
  const auto bytes = static_cast<double>(channel.bytes_sent() + channel.bytes_received());
  say(std::format("{} cycles in {:.2f} s ({:.1f} kHz), {:.1f} MB, {} bits of soundness",
                  with_commas(verdict.cycles), seconds,
                  static_cast<double>(verdict.cycles) / seconds / 1e3, bytes / 1e6,
                  verdict.soundness_bits));
  say(std::format("accepted: the prover knows a witness that makes the program {}",
                  describe(statement.accept)));
  return ExitStatus::kAccepted;
}

void state(const Statement& statement, Report& report) {
  report.cycles = statement.cycles;
  report.statement = statement_digest(statement);
  say("statement: " + *report.statement);
}

}  // namespace

ExitStatus prove(const Options& options, Report& report) {
  const auto remote = options.address.transform(parse_endpoint);
  Loaded loaded(options);
  Statement& statement = loaded.statement;
  if (remote) require_cycle_bound(loaded);
  loaded.protocol.check_cycle_bound(statement);

  const Recording recording =
      record_run(options, loaded, statement.cycles.value_or(loaded.protocol.max_cycles()), report);
  if (!*report.accepted) return ExitStatus::kNotAccepted;
  report.accepted = false;  // Until the verifier says so.

  const Stopwatch stopwatch;
  const ProgressListener progress = progress_line();
  const auto proof = loaded.protocol.prepare(statement, recording.inputs(), progress);
  statement.cycles = proof->cycles();
  const RunFigures figures = proof->figures();
  report.instructions = figures.instructions;
  report.misses = figures.misses;
  report.skipped = figures.skipped;
  report.memory_swaps = figures.memory_swaps;
  state(statement, report);
  if (remote && !proof->revealed().empty()) say("to be revealed: " + show_bytes(proof->revealed()));

  std::optional<LocalVerifier> local;
  const auto channel = connect(remote ? *remote : local.emplace(statement).endpoint());
  const Verdict verdict = zkm::prove(statement, *proof, *channel, progress);
  return announce(verdict, *channel, statement, stopwatch.seconds(), report);
}

ExitStatus verify(const Options& options, Report& report) {
  if (options.exit_with_stdin) exit_with_stdin();
  const Endpoint endpoint = parse_endpoint(*options.address);
  const Loaded loaded(options);
  require_cycle_bound(loaded);
  report.accepted = false;
  state(loaded.statement, report);

  const auto channel = [&] {
    Listener listener(endpoint);
    say(std::format("{}{}", kListening, to_string(listener.endpoint())));
    return listener.accept();
  }();
  const Stopwatch stopwatch;
  const Verdict verdict = zkm::verify(loaded.statement, *channel, progress_line());
  return announce(verdict, *channel, loaded.statement, stopwatch.seconds(), report);
}

}  // namespace zkm::cli
