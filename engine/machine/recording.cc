#include "machine/recording.h"

#include <algorithm>

#include "machine/interpreter.h"

namespace zkm {

Recording::Recording(const Statement& statement, Witness witness, Options options)
    : frontier_(statement),
      oracles_(with_public_parts(std::move(witness), statement), options.linked_oracles),
      checkpoints_(frontier_),
      instruction_limit_(options.instruction_limit) {
  if (!options.interactive_stdin) console().close_input();
  tape().closed = !options.interactive_tape;
}

Recording::Status Recording::extend(Time count) {
  const Time& time = frontier_.state.time;
  const Time until = time + std::min(count, instruction_limit_ - time);
  Stop stop{};
  do {
    stop = run(frontier_, oracles_, std::min(until, checkpoints_.next_due()));
    if (stop == Stop::kTimeReached && time == checkpoints_.next_due()) checkpoints_.take(frontier_);
  } while (stop == Stop::kTimeReached && time < until);

  if (stop == Stop::kTimeReached && time == instruction_limit_) {
    frontier_.end(Cause::kInstructionLimit, instruction_limit_);
  }
  if (frontier_.state.ending) return Status::kEnded;
  if (stop != Stop::kDeclined || oracles_.waiting_for() == Oracles::Wait::kAdvice) {
    return Status::kRunning;
  }
  if (oracles_.waiting_for() == Oracles::Wait::kLinkedOracle) return Status::kWaitingForOracle;
  return oracles_.waiting_for() == Oracles::Wait::kStdin ? Status::kWaitingForStdin
                                                         : Status::kWaitingForTape;
}

Recording::Status Recording::finish() {
  Status status = Status::kRunning;
  while (status == Status::kRunning) status = extend(instruction_limit_);
  return status;
}

void Recording::seek(Machine& machine, Time time) const {
  time = std::min(time, frontier_.state.time);
  const Machine::Snapshot& checkpoint = checkpoints_.at_or_before(time);
  const ProcessorState& now = machine.state;
  if (now.ending || now.time > time || now.time < checkpoint.state.time)
    machine.restore(checkpoint);
  run(machine, Replay{inputs()}, time);
  if (time == frontier_.state.time) machine.state = frontier_.state;
}

}  // namespace zkm
