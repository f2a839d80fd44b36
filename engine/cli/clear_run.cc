#include "cli/clear_run.h"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <format>

#include "cli/kept_files.h"
#include "cli/terminal.h"
#include "debugger/last_location.h"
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

std::string_view remedy(const Ending& ending, const Statement& statement) {
  if (ending.cause == Cause::kExit && ending.detail == 0)
    return "; --accept exit would take this run";
  switch (ending.cause) {
    case Cause::kTapeEmpty:
      return "; --tape FILE gives it words";
    case Cause::kStackOverflow:
      return "; --memory gives it more";
    case Cause::kFault:
      return statement.image->stack_top ? "" : "; --memory sets how many words there are";
    case Cause::kInstructionLimit:
      return statement.cycles ? "; that is the statement's cycle bound"
                              : "; is it an endless loop?";
    default:
      return "";
  }
}

}  // namespace

Recording record_run(const Options& options, const Loaded& loaded, Time instruction_limit,
                     Report& report) {
  const WitnessSource source = chosen_witness(options, loaded.project);
  Recording recording(
      loaded.statement, load_witness(source),
      {.interactive_stdin = !source.standard_input, .instruction_limit = instruction_limit});
  const auto files_before = options.keep ? recording.files() : Witness().files;
  std::size_t writes_passed = 0;
  for (auto status = Recording::Status::kRunning; status != Recording::Status::kEnded;) {
    if (status == Recording::Status::kWaitingForStdin) pass_input(recording.console());
    status = recording.extend(kSlice);
    pass_output(recording.console(), writes_passed);
  }

  if (options.keep) keep_written_files(*options.keep, files_before, recording.files());

  const Machine& machine = recording.frontier();
  const Ending& ending = *machine.state.ending;
  report.accepted = is_accepted(ending, loaded.statement);
  report.outcome = outcome(ending);
  report.instructions = machine.state.time;
  report.revealed = machine.revealed();
  if (ending.cause == Cause::kExit) report.exit_code = static_cast<std::int32_t>(ending.detail);
  if (loaded.statement.cycles) report.statement = statement_digest(loaded.statement);
  if (*report.accepted) return recording;

  const auto location = last_location(recording, loaded.program.debug);
  say(std::format(
      "{}{}, after {} instructions{}",
      location ? std::format("{}:{}: ", loaded.shown_path(location->path), location->line) : "",
      describe(ending, loaded.program.debug), with_commas(machine.state.time),
      remedy(ending, loaded.statement)));
  say(std::format("not accepted: the run has to {}, so there is nothing to prove",
                  describe_requirement(loaded.statement)));
  return recording;
}

ExitStatus run(const Options& options, Report& report) {
  const Loaded loaded(options);
  const std::optional<Cycle> bound = loaded.statement.cycles;
  const Recording recording =
      record_run(options, loaded, bound.value_or(kDefaultInstructionLimit), report);
  if (!*report.accepted) return ExitStatus::kNotAccepted;

  // Lowerings and misses count against the bound too, just as they would in a proof.
  if (bound && *bound <= loaded.protocol.max_cycles()) {
    report.cycles = loaded.protocol.cycles_needed(loaded.statement, recording.inputs());
    if (report.cycles > bound) throw CycleBoundExceeded(*report.cycles, *bound);
  }
  if (!report.revealed->empty()) say("revealed: " + show_bytes(*report.revealed));
  say(std::format("accepted: {} after {} instructions",
                  describe(*recording.frontier().state.ending, loaded.program.debug),
                  with_commas(*report.instructions)));
  return ExitStatus::kAccepted;
}

}  // namespace zkm::cli
