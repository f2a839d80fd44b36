#include "emulator.h"

#include <utility>

#include "assembler/assembler.h"
#include "assembler/disassembler.h"
#include "cache_report.h"
#include "debugger/inspection.h"
#include "machine/error.h"
#include "reports.h"
#include "rpc/oracle_conversions.h"

namespace zkm {
namespace {

constexpr auto kAnnouncementInterval = std::chrono::milliseconds(100);
constexpr Word kMaxMemoryWordsShown = 4096;
constexpr Word kMaxSlotsShown = 1024;
constexpr Word kMaxOracleCallsShown = 1000;
constexpr std::size_t kMaxOutputBytesShown = 1U << 20;

Motion from_message(messages::Motion motion) {
  switch (motion) {
    case messages::Motion::kStepInstruction:
      return Motion::kStepInstruction;
    case messages::Motion::kStepInto:
      return Motion::kStepInto;
    case messages::Motion::kStepOver:
      return Motion::kStepOver;
    case messages::Motion::kStepOut:
      return Motion::kStepOut;
    case messages::Motion::kContinue:
      return Motion::kContinue;
    case messages::Motion::kRunToEnd:
      return Motion::kRunToEnd;
  }
  std::unreachable();
}

Input from_message(messages::Input input) {
  return input == messages::Input::kStdin ? Input::kStdin : Input::kTape;
}

}  // namespace

void Emulator::receive(std::span<const std::uint8_t> message) {
  auto call = rpc::decode_call<messages::EmulatorRequests>(message);
  if (!call.fault && std::holds_alternative<messages::CacheViewRequest>(call.request)) {
    waiting_for_plan_.push_back(std::move(call));
  } else {
    send_(rpc::answer(std::move(call), *this));
  }
}

bool Emulator::work() {
  if (!session_ || session_->state() != RunState::kRunning) {
    if (!waiting_for_plan_.empty()) plan_cache();
    return !waiting_for_plan_.empty();
  }
  session_->work();
  if (const auto question = session_->take_question()) {
    const bool is_first = !std::exchange(has_asked_oracles_, true);
    send_(rpc::encode_event(
        messages::OracleRequestEvent{{run_, is_first, rpc::to_message(*question)}}));
  }
  const RunState state = session_->state();
  const bool goes_on = state == RunState::kRunning || state == RunState::kWaitingForOracle;
  if (!goes_on || std::chrono::steady_clock::now() - announced_ >= kAnnouncementInterval)
    announce();
  return true;
}

void Emulator::begin_run() {
  cache_plan_.reset();
  ++run_;
  has_asked_oracles_ = false;
}

void Emulator::plan_cache() {
  try {
    if (!cache_plan_) cache_plan_.emplace(session());
    if (!cache_plan_->catch_up()) return;
  } catch (const std::exception&) {
    for (auto& call : waiting_for_plan_) call.fault = std::current_exception();
  }
  for (auto& call : std::exchange(waiting_for_plan_, {}))
    send_(rpc::answer(std::move(call), *this));
}

Session& Emulator::session() {
  if (!session_) throw InputError("no program is loaded");
  return *session_;
}

void Emulator::announce() {
  announced_ = std::chrono::steady_clock::now();
  send_(rpc::encode_event(messages::MomentEvent{report_moment(*session_)}));
}

messages::Language Emulator::handle(messages::LanguageRequest) { return report_language(); }

messages::Assembly Emulator::handle(const messages::AssembleRequest& request) {
  const auto read = [&](const std::string& path) -> std::optional<std::string> {
    const auto source = std::ranges::find(request.sources, path, &messages::Source::path);
    if (source == request.sources.end()) return std::nullopt;
    return source->text;
  };
  const BuildResult built = assemble(request.path, read);
  return {rpc::to_message(built.diagnostics), built.program.transform(encode_program)};
}

messages::LoadedProgram Emulator::handle(messages::LoadRequest request) {
  auto [statement, debug] = rpc::from_message(request.statement);
  const Recording::Options options{.interactive_stdin = !request.witness.standard_input,
                                   .interactive_tape = !request.witness.tape,
                                   .linked_oracles = request.linked_oracles.value_or(false)};
  begin_run();
  session_.emplace(std::move(statement), std::move(debug),
                   rpc::from_message(std::move(request.witness)), options);
  announce();
  return report_program(*session_);
}

messages::Listing Emulator::handle(messages::DisassembleRequest) {
  Listing listing = disassemble({*session().statement().image, session().site_map().debug()});
  return {std::move(listing.text), rpc::pack(listing.lines), report_origins(session())};
}

std::vector<messages::PlacedBreakpoint> Emulator::handle(
    const messages::SetBreakpointsRequest& request) {
  std::vector<Location> lines;
  lines.reserve(request.lines.size());
  for (const auto& [path, line] : request.lines) lines.push_back({path, line});
  std::vector<messages::PlacedBreakpoint> placed;
  for (const auto line : session().breakpoints().set(lines, request.instructions)) {
    placed.push_back({line});
  }
  return placed;
}

void Emulator::handle(messages::MoveRequest request) {
  session().move(from_message(request.motion));
  announce();
}

void Emulator::handle(messages::GoToRequest request) {
  session().go_to(request.time);
  // So that a step back does not show the bookmark that it starts from.
  session().work();
  announce();
}

void Emulator::handle(messages::PauseRequest) {
  session().pause();
  announce();
}

void Emulator::handle(messages::RestartRequest) {
  begin_run();
  session().restart();
  announce();
}

void Emulator::handle(const messages::TypeRequest& request) {
  session().type(from_message(request.input), request.text);
  announce();
}

void Emulator::handle(messages::CloseInputRequest request) {
  session().close(from_message(request.input));
  announce();
}

void Emulator::handle(const messages::AnswerOraclesRequest& request) {
  if (request.run != run_) return;
  std::vector<OracleAnswer> answers;
  answers.reserve(request.answers.size());
  for (const auto& answer : request.answers) answers.push_back(rpc::from_message(answer));
  session().answer_question(std::move(answers));
}

messages::Explanation Emulator::handle(messages::GoToOverrunRequest request) {
  const Explanation explanation = session().go_to_overrun(request.needed);
  announce();
  return report_explanation(explanation);
}

messages::Witness Emulator::handle(messages::WitnessRequest) {
  Witness witness = session().witness();
  const bool has_stdin = !witness.standard_input.empty() || !session().is_open(Input::kStdin);
  const bool has_tape = !witness.tape.empty() || !session().is_open(Input::kTape);
  return rpc::to_message(std::move(witness), has_stdin, has_tape);
}

Bytes Emulator::handle(messages::RecordedInputsRequest) {
  if (!session().ending()) throw InputError("the run has not ended yet");
  return rpc::pack(session().timeline().recording().inputs());
}

std::vector<messages::MemoryWord> Emulator::handle(messages::MemoryRequest request) {
  std::vector<messages::MemoryWord> words;
  const Word count = std::min(request.count, kMaxMemoryWordsShown);
  for (auto& [address, value, symbol] : read_memory(session(), request.address, count)) {
    words.push_back({address, value, std::move(symbol)});
  }
  return words;
}

std::vector<messages::Output> Emulator::handle(messages::OutputRequest request) {
  std::vector<messages::Output> pieces;
  for (const auto& [stream, bytes] : read_output(session(), request.from, kMaxOutputBytesShown)) {
    pieces.push_back(
        {stream == Stream::kOutput ? messages::Stream::kStdout : messages::Stream::kStderr,
         {bytes.begin(), bytes.end()}});
  }
  return pieces;
}

std::vector<messages::OracleCall> Emulator::handle(messages::OracleCallsRequest request) {
  return report_oracle_calls(session(), request.first,
                             std::min(request.count, kMaxOracleCallsShown));
}

messages::CacheView Emulator::handle(messages::CacheViewRequest request) {
  return report_cache(session(), *cache_plan_, std::min(request.slots, kMaxSlotsShown));
}

}  // namespace zkm
