#pragma once

#include <memory>
#include <span>
#include <vector>

#include "machine/checkpoints.h"
#include "machine/machine.h"
#include "machine/oracles.h"
#include "machine/witness.h"

namespace zkm {

inline constexpr Time kDefaultInstructionLimit = 2'000'000'000;

// One run of a program on a witness, made once and then read by the debugger and the provers.
// The words that its INPUTs took are all that a replay needs.
class Recording {
 public:
  enum class Status : std::uint8_t {
    kRunning,
    kWaitingForStdin,
    kWaitingForTape,
    kWaitingForOracle,
    kEnded
  };

  // With `interactive`, a read past the witness waits until more is typed or the input is closed.
  struct Options {
    bool interactive_stdin = false;
    bool interactive_tape = false;
    bool linked_oracles = false;  // Whether a call of one waits for `answer_oracle`.
    Time instruction_limit = kDefaultInstructionLimit;
  };

  Recording(const Statement& statement, Witness witness, Options options);

  // Records up to `count` more instructions.
  Status extend(Time count);
  // Records until the run ends or waits.
  Status finish();

  // To type into, to close, and to read the output from.
  Console& console() { return oracles_.console(); }
  WitnessTape& tape() { return oracles_.tape(); }

  // Once each for every kWaitingForOracle.
  OracleQuestion ask_oracle() { return oracles_.ask_linked(frontier_); }
  void answer_oracle(std::vector<OracleAnswer> answers) {
    oracles_.answer_linked(std::move(answers));
  }

  // The machine as far as the run has come. Its state has the time and the ending.
  [[nodiscard]] const Machine& frontier() const { return frontier_; }
  [[nodiscard]] std::span<const Word> inputs() const { return oracles_.inputs(); }
  [[nodiscard]] std::map<std::string, Bytes> files() const { return oracles_.system().files(); }
  [[nodiscard]] const OracleLog& oracle_log() const { return oracles_.log(); }
  [[nodiscard]] const std::optional<OracleFailure>& oracle_failure() const {
    return oracles_.failure();
  }

  // Puts a machine of the same statement at `time`, or at the frontier if that is earlier.
  // From there, `run` with a Replay of `inputs()` moves it on, as far as the frontier's time.
  void seek(Machine& machine, Time time) const;

 private:
  Machine frontier_;
  Oracles oracles_;
  Checkpoints checkpoints_;
  Time instruction_limit_;
};

}  // namespace zkm
