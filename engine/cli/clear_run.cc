#include "cli/clear_run.h"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <format>

#include "cli/kept_files.h"
#include "cli/linking.h"
#include "cli/run_summary.h"
#include "cli/terminal.h"
#include "machine/text.h"
#include "proof/session.h"

namespace zkm::cli {
namespace {

// Short enough for output to appear as it is written.
constexpr Time kSlice = 1U << 22;

WitnessSource chosen_witness(const Options& options, const Project& project) {
  WitnessSource source = project.witness(options.witness_name);
  const WitnessSource& given = options.witness;
  if (given == WitnessSource{} && !source.name.empty())
    say(std::format("witness: {}", source.name));
  if (given.standard_input) source.standard_input = given.standard_input;
  if (given.tape) source.tape = given.tape;
  if (given.dir) source.dir = given.dir;
  if (!given.arguments.empty()) source.arguments = given.arguments;
  return source;
}

void pass_input(Console& console) {
  std::array<std::uint8_t, 1U << 16> buffer;
  const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
  if (count > 0) return console.type(std::span(buffer).first(count));
  if (count == 0 || errno != EINTR) console.close_input();
}

void pass_output(const Console& console, std::size_t& writes_passed) {
  const auto& writes = console.writes();
  for (; writes_passed < writes.size(); ++writes_passed) {
    const std::size_t begin = writes_passed == 0 ? 0 : writes[writes_passed - 1].end;
    const bool is_error = writes[writes_passed].stream == Stream::kError;
    if (is_error) std::fflush(stdout);
    std::fwrite(&console.output()[begin], 1, writes[writes_passed].end - begin,
                is_error ? stderr : stdout);
  }
  std::fflush(stdout);
}

void summarize(const Loaded& loaded, Recording& recording, Report& report) {
  const Statement& statement = loaded.statement;
  const Machine& machine = recording.frontier();
  const Ending& ending = *machine.state.ending;
  const bool is_past_bound = statement.cycles && machine.state.time > *statement.cycles;
  report.accepted = is_accepted(ending, statement);
  report.outcome = is_past_bound ? Outcome::kLimit : outcome(ending);
  report.instructions = machine.state.time;
  report.revealed = machine.revealed();
  report.marks = total_marks(recording);
  if (ending.cause == Cause::kExit) report.exit_code = static_cast<std::int32_t>(ending.detail);
  if (statement.cycles) report.statement = statement_digest(statement);

  say_marks(report.marks);
  if (statement.cycles && ending.cause == Cause::kInstructionLimit) {
    say_overrun(loaded, recording, std::nullopt);
  } else if (!*report.accepted || is_about_a_bug(statement)) {
    say_ending(loaded, recording);
  }
  if (*report.accepted) return;
  say(std::format("not accepted: the run has to {}, so there is nothing to prove",
                  describe_requirement(statement)));
}

}  // namespace

Recording record_run(const Options& options, const Loaded& loaded, Time instruction_limit,
                     Report& report) {
  const WitnessSource source = chosen_witness(options, loaded.project);
  const auto oracles = link_oracles(options, loaded);
  Recording recording(loaded.statement, load_witness(source),
                      {.interactive_stdin = !source.standard_input,
                       .linked_oracles = oracles != nullptr,
                       .instruction_limit = instruction_limit});
  const auto files_before = options.keep ? recording.files() : Witness().files;
  std::size_t writes_passed = 0;
  for (auto status = Recording::Status::kRunning; status != Recording::Status::kEnded;) {
    if (status == Recording::Status::kWaitingForStdin) pass_input(recording.console());
    if (status == Recording::Status::kWaitingForOracle) {
      recording.answer_oracle(oracles->answer(recording.ask_oracle()));
    }
    status = recording.extend(kSlice);
    pass_output(recording.console(), writes_passed);
  }

  if (options.keep) keep_written_files(*options.keep, files_before, recording.files());

  summarize(loaded, recording, report);
  return recording;
}

ExitStatus run(const Options& options, Report& report) {
  const Loaded loaded(options);
  const std::optional<Cycle> bound = loaded.statement.cycles;
  // A run goes on past its bound, to find the bound that would do.
  const Time limit =
      bound ? std::max(*bound, loaded.protocol.max_cycles()) : kDefaultInstructionLimit;
  Recording recording = record_run(options, loaded, limit, report);
  if (!*report.accepted) return ExitStatus::kNotAccepted;

  // Lowerings and misses count against the bound too, just as they would in a proof.
  if (bound && *bound <= loaded.protocol.max_cycles()) {
    within_bound(loaded, recording, [&] {
      report.cycles = loaded.protocol.cycles_needed(loaded.statement, recording.inputs());
      if (report.cycles > bound) throw CycleBoundExceeded(*report.cycles, *bound);
    });
  }
  if (!report.revealed->empty()) say("revealed: " + show_bytes(*report.revealed));
  say(std::format("accepted: {} after {} instructions",
                  describe(*recording.frontier().state.ending, loaded.program.debug),
                  with_commas(*report.instructions)));
  return ExitStatus::kAccepted;
}

}  // namespace zkm::cli
