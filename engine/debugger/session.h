#pragma once

#include <limits>
#include <optional>
#include <string_view>

#include "debugger/breakpoints.h"
#include "debugger/explanation.h"

namespace zkm {

enum class Motion : std::uint8_t {
  kStepInstruction,
  // These three go by the user's lines, and pass through libraries.
  kStepInto,
  kStepOver,
  kStepOut,
  kContinue,
  kRunToEnd,  // Ignores breakpoints.
};

enum class RunState : std::uint8_t {
  kRunning,
  kPaused,
  kAtBreakpoint,
  kWaitingForStdin,
  kWaitingForTape,
  kWaitingForOracle,  // A linked one.
  kEnded,
};

enum class Input : std::uint8_t { kStdin, kTape };

// How a run ended, for the user.
struct EndingReport : Explanation {
  Outcome outcome;
  bool accepted;
};

// One run under the debugger. A motion is only begun by its call; `work` then carries it out, a
// slice at a time, so that whoever drives the session can answer or pause in between.
class Session {
 public:
  static constexpr Time kSlice = 1U << 18;

  Session(Statement statement, DebugInfo debug, Witness witness, Recording::Options options);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  void move(Motion motion);
  // Ignores breakpoints, and stops early where the run ends.
  void go_to(Time time);
  void pause();
  // Forgets what was typed, and keeps the breakpoints.
  void restart();
  // Does nothing unless the state is kRunning.
  void work(Time slice = kSlice);

  // A waiting motion goes on. Throws InputError if that input is closed, or cannot take `text`.
  void type(Input input, std::string_view text);
  void close(Input input);
  [[nodiscard]] bool is_open(Input input) const;
  // The one that it started with, and all that has been typed.
  [[nodiscard]] Witness witness();

  // The question that the motion waits on, unless that has been taken already.
  std::optional<OracleQuestion> take_question();
  // A waiting motion goes on. Throws InputError unless a question is open.
  void answer_question(std::vector<OracleAnswer> answers);

  // Goes to where the cycle bound runs out. Throws InputError without a bound or an ending.
  Explanation go_to_overrun(Cycle needed);

  [[nodiscard]] RunState state() const { return state_; }
  // Once the run's last moment has been visited.
  [[nodiscard]] const std::optional<EndingReport>& ending() const { return ending_; }
  [[nodiscard]] const Statement& statement() const { return statement_; }
  [[nodiscard]] const SiteMap& site_map() const { return map_; }
  [[nodiscard]] const Timeline& timeline() const { return *timeline_; }
  Timeline& timeline() { return *timeline_; }
  Breakpoints& breakpoints() { return breakpoints_; }

 private:
  // Where a motion stops: at the first moment that meets any of these.
  struct Goal {
    Time time = std::numeric_limits<Time>::max();
    bool breakpoint = true;
    // With fewer calls open than this: at the start of one of the user's lines, or anywhere in one.
    std::uint64_t line_below_depth = 0;
    std::uint64_t user_code_below_depth = 0;
  };

  [[nodiscard]] Goal goal_of(Motion motion) const;
  // False if the recording has nothing more for now.
  bool record(Time slice);
  void stop(RunState state);
  void resume_if_waiting_for(Input input);

  Statement statement_;
  SiteMap map_;
  Witness witness_;
  Recording::Options options_;
  Breakpoints breakpoints_;

  std::optional<Recording> recording_;
  std::optional<Timeline> timeline_;
  Recording::Options open_inputs_;
  RunState state_ = RunState::kPaused;
  Goal goal_;
  bool has_moved_ = false;
  bool question_is_open_ = false;
  std::optional<EndingReport> ending_;
};

}  // namespace zkm
