#pragma once

#include <array>
#include <deque>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "machine/console.h"
#include "machine/linked_oracles.h"
#include "machine/machine.h"
#include "machine/system/system_oracle.h"
#include "machine/witness.h"

namespace zkm {

// The words of the witness that INPUT takes when no oracle's answer is pending.
struct WitnessTape {
  std::vector<Word> words;  // Append to type more.
  bool closed = true;
  std::size_t taken = 0;
};

struct OracleCall {
  Time time;
  CodeIndex site;
  Word id;
  std::array<Word, 6> arguments;  // r10 on.
  Word system_call;               // r17.
  Word answer_end;                // Into OracleLog::answers.
  Word label;                     // Into OracleLog::labels, for a mark or a linked oracle.
};

struct OracleLabel {
  std::string name;
  Word argument_count = 0;

  auto operator<=>(const OracleLabel&) const = default;
};

struct OracleLog {
  static constexpr std::size_t kMaxCalls = 1U << 22;
  static constexpr std::size_t kMaxAnswerWords = 1U << 26;

  std::vector<OracleCall> calls;
  std::vector<Word> answers;
  std::vector<OracleLabel> labels;  // Each once.

  [[nodiscard]] std::span<const Word> answer(std::size_t call) const {
    const Word begin = call == 0 ? 0 : calls[call - 1].answer_end;
    return std::span(answers).subspan(begin, calls[call].answer_end - begin);
  }
};

// What lies behind Cause::kOracleFailed. With neither part, the oracle whose number is the ending's
// detail has not been registered.
struct OracleFailure {
  std::string reason;
  std::optional<Ending> scratch_ending;  // Of the program's own oracle.
};

// An honest prover's Environment: answers ORACLE and INPUT from a witness, and logs both.
class Oracles {
 public:
  // Why it last declined, unless it ended the run.
  enum class Wait : std::uint8_t { kAdvice, kStdin, kTape, kLinkedOracle };

  // Without `has_links`, no linked oracle is registered.
  Oracles(Witness witness, bool has_links);

  bool call_oracle(Machine& machine, Word id);
  std::optional<Word> take_input(Machine& machine);

  // While it waits for a linked oracle: one question, and then the answers to that call and to any
  // number of the next.
  OracleQuestion ask_linked(const Machine& machine);
  void answer_linked(std::vector<OracleAnswer> answers);

  [[nodiscard]] const std::optional<OracleFailure>& failure() const { return failure_; }
  [[nodiscard]] Wait waiting_for() const { return wait_; }
  Console& console() { return console_; }
  WitnessTape& tape() { return tape_; }
  [[nodiscard]] const SystemOracle& system() const { return system_; }
  [[nodiscard]] const OracleLog& log() const { return log_; }
  [[nodiscard]] std::span<const Word> inputs() const { return inputs_; }

 private:
  using Answer = std::optional<std::vector<Word>>;
  struct AdviceWorld;

  Answer ask_outside(const Machine& machine, Word id);
  Answer advise(Machine& machine);
  Answer take_linked(Machine& machine, Word id, OracleLabel& label);
  Answer fail(Machine& machine, OracleFailure failure, Word id = 0);
  void log_call(const Machine& machine, Word id, const std::vector<Word>& answer,
                OracleLabel label);
  std::optional<Word> take(std::deque<Word>& pending, Machine& machine);

  Console console_;
  WitnessTape tape_;
  SystemOracle system_;
  std::deque<Word> pending_;
  Wait wait_ = Wait::kAdvice;

  OracleLog log_;
  std::map<OracleLabel, Word> label_numbers_;
  std::vector<Word> inputs_;
  std::optional<OracleFailure> failure_;

  bool has_links_;
  Word awaited_link_ = 0;
  std::size_t inputs_told_ = 0;
  std::deque<OracleAnswer> linked_answers_;

  // The program's own oracle, which runs in slices so that a long one can be paused.
  struct Advice {
    Time called_at = 0;
    std::vector<Word> answer;
    std::deque<Word> pending;
  };
  std::optional<Advice> advice_;
  std::optional<Machine> scratch_;
  Time advice_instructions_ = 0;
};

}  // namespace zkm
