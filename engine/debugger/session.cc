#include "debugger/session.h"

#include <utility>

#include "machine/error.h"

namespace zkm {

Session::Session(Statement statement, DebugInfo debug, Witness witness, Recording::Options options)
    : statement_(std::move(statement)),
      map_(*statement_.image, std::move(debug)),
      witness_(std::move(witness)),
      options_(options),
      breakpoints_(map_) {
  restart();
}

void Session::restart() {
  timeline_.emplace(recording_.emplace(statement_, witness_, options_), map_);
  open_inputs_ = options_;
  state_ = RunState::kPaused;
  has_moved_ = false;
  question_is_open_ = false;
  ending_.reset();
}

void Session::move(Motion motion) {
  goal_ = goal_of(motion);
  // A motion looks only at the moments after its first, but no motion has led to the run's first.
  const bool is_first = !std::exchange(has_moved_, true);
  const bool held = is_first && motion == Motion::kContinue && breakpoints_.hit(timeline_->trail());
  state_ = held ? RunState::kAtBreakpoint : RunState::kRunning;
}

Session::Goal Session::goal_of(Motion motion) const {
  const Trail& trail = timeline_->trail();
  if (motion == Motion::kContinue) return {};
  if (motion == Motion::kRunToEnd) return {.breakpoint = false};
  if (motion == Motion::kStepInstruction || !map_.has_user_code())
    return {.time = trail.time() + 1};
  if (motion == Motion::kStepOut) return {.user_code_below_depth = trail.depth()};

  // From the start-up code, to step over its calls would be to step over the whole program.
  const bool enters_calls = motion == Motion::kStepInto || !trail.user_site();
  return {.line_below_depth =
              enters_calls ? std::numeric_limits<std::uint64_t>::max() : trail.depth() + 1,
          .user_code_below_depth = trail.depth()};
}

void Session::go_to(Time time) {
  timeline_->jump_towards(time);
  goal_ = {.time = time, .breakpoint = false};
  has_moved_ = true;
  state_ = RunState::kRunning;
}

void Session::pause() {
  if (state_ != RunState::kEnded && state_ != RunState::kAtBreakpoint) stop(RunState::kPaused);
}

void Session::work(Time slice) {
  if (state_ != RunState::kRunning) return;
  if (timeline_->time() == goal_.time) return stop(RunState::kPaused);
  if (timeline_->at_frontier() && !record(slice)) return;

  const Goal goal = goal_;
  const auto at_breakpoint = [&](const Trail& trail) {
    return goal.breakpoint && breakpoints_.hit(trail);
  };
  const auto stops = [&](const Trail& trail) {
    const std::uint64_t depth = trail.depth();
    return at_breakpoint(trail) || (depth < goal.line_below_depth && trail.starts_line()) ||
           (depth < goal.user_code_below_depth && map_[trail.site()].is_users());
  };
  if (timeline_->replay(std::min(goal.time, timeline_->time() + slice), stops)) {
    stop(at_breakpoint(timeline_->trail()) ? RunState::kAtBreakpoint : RunState::kPaused);
  }
}

bool Session::record(Time slice) {
  const Recording::Status status = recording_->extend(slice);
  if (!timeline_->at_frontier()) return true;
  if (status == Recording::Status::kEnded) stop(RunState::kEnded);
  if (status == Recording::Status::kWaitingForStdin) state_ = RunState::kWaitingForStdin;
  if (status == Recording::Status::kWaitingForTape) state_ = RunState::kWaitingForTape;
  if (status == Recording::Status::kWaitingForOracle) state_ = RunState::kWaitingForOracle;
  return false;
}

void Session::stop(RunState state) {
  state_ = state;
  const auto& ending = recording_->frontier().state.ending;
  // An ending takes no time, so a breakpoint on it is the only way to stand before it.
  if (!ending || !timeline_->at_frontier() || state == RunState::kAtBreakpoint) return;
  state_ = RunState::kEnded;
  if (ending_) return;
  ending_ = {explain_ending(statement_, *timeline_, Interface::kStudio), outcome(*ending),
             is_accepted(*ending, statement_)};
}

Explanation Session::go_to_overrun(Cycle needed) {
  if (!statement_.cycles || !ending_) throw InputError("there is no ended run with a cycle bound");
  Explanation explanation = explain_overrun(statement_, *timeline_, needed, Interface::kStudio);
  stop(RunState::kPaused);
  return explanation;
}

std::optional<OracleQuestion> Session::take_question() {
  if (state_ != RunState::kWaitingForOracle || question_is_open_) return std::nullopt;
  question_is_open_ = true;
  return recording_->ask_oracle();
}

void Session::answer_question(std::vector<OracleAnswer> answers) {
  if (!question_is_open_ || answers.empty()) throw InputError("that answers no open question");
  question_is_open_ = false;
  recording_->answer_oracle(std::move(answers));
  if (state_ == RunState::kWaitingForOracle) state_ = RunState::kRunning;
}

bool Session::is_open(Input input) const {
  return input == Input::kStdin ? open_inputs_.interactive_stdin : open_inputs_.interactive_tape;
}

void Session::type(Input input, std::string_view text) {
  if (!is_open(input)) throw InputError("that input is closed, or comes from the witness");
  Recording& recording = *recording_;
  if (input == Input::kStdin) {
    recording.console().type(Bytes(text.begin(), text.end()));
  } else {
    const std::vector<Word> words = parse_tape(text);
    recording.tape().words.insert(recording.tape().words.end(), words.begin(), words.end());
  }
  resume_if_waiting_for(input);
}

void Session::close(Input input) {
  if (input == Input::kStdin) {
    recording_->console().close_input();
    open_inputs_.interactive_stdin = false;
  } else {
    recording_->tape().closed = true;
    open_inputs_.interactive_tape = false;
  }
  resume_if_waiting_for(input);
}

void Session::resume_if_waiting_for(Input input) {
  if (state_ == (input == Input::kStdin ? RunState::kWaitingForStdin : RunState::kWaitingForTape)) {
    state_ = RunState::kRunning;
  }
}

Witness Session::witness() {
  Witness witness = witness_;
  witness.standard_input = recording_->console().input();
  witness.tape = recording_->tape().words;
  return witness;
}

}  // namespace zkm
