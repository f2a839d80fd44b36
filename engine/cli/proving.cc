#include <format>

#include "cli/clear_run.h"
#include "cli/local_verifier.h"
#include "cli/run_summary.h"
#include "cli/terminal.h"
#include "compiler/scratch_folder.h"
#include "machine/statement_fields.h"
#include "machine/text.h"
#include "net/tcp.h"
#include "proof/session.h"
#include "service/lifeline.h"

namespace zkm::cli {
namespace {

ExitStatus announce(const Verdict& verdict, const TcpChannel& channel, double seconds,
                    Report& report) {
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
  say(std::format("accepted: {}\n{}", verdict.claim.proved, verdict.claim.controlled));
  return ExitStatus::kAccepted;
}

void state(const Statement& statement, Report& report) {
  report.cycles = statement.cycles;
  report.statement = statement_digest(statement);
  say("statement: " + *report.statement);
}

ExitStatus check_one_proof(const Statement& statement, const Endpoint& endpoint, Report& report) {
  report.accepted = false;
  state(statement, report);
  const auto channel = [&] {
    Listener listener(endpoint);
    say(std::format("{}{}", kListening, to_string(listener.endpoint())));
    return listener.accept();
  }();
  const Stopwatch stopwatch;
  const Verdict verdict = zkm::verify(statement, *channel, progress_line());
  return announce(verdict, *channel, stopwatch.seconds(), report);
}

}  // namespace

ExitStatus prove(const Options& options, Report& report) {
  const auto remote = options.address.transform(parse_endpoint);
  Loaded loaded(options);
  Statement& statement = loaded.statement;
  if (remote) require_cycle_bound(loaded);
  loaded.protocol.check_cycle_bound(statement);

  Recording recording = record_run(options, loaded, loaded.protocol.max_cycles(), report);
  if (!*report.accepted) return ExitStatus::kNotAccepted;
  report.accepted = false;  // Until the verifier says so.

  const Stopwatch stopwatch;
  const ProgressListener progress = progress_line();
  const auto proof = within_bound(loaded, recording, [&] {
    return loaded.protocol.prepare(statement, recording.inputs(), progress);
  });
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
  return announce(verdict, *channel, stopwatch.seconds(), report);
}

ExitStatus verify(const Options& options, Report& report) {
  const Endpoint endpoint = parse_endpoint(*options.address);
  const Loaded loaded(options);
  require_cycle_bound(loaded);
  return check_one_proof(loaded.statement, endpoint, report);
}

ExitStatus verify_trial(const std::filesystem::path& image, const std::filesystem::path& settings,
                        Report& report) {
  exit_with_stdin();
  const auto read = [](const std::filesystem::path& path) {
    const std::string content = file_content(path);
    return Bytes(content.begin(), content.end());
  };
  return check_one_proof(decode_settings(read(settings), decode_program(read(image)).image),
                         {.host = "127.0.0.1"}, report);
}

}  // namespace zkm::cli
