#include "machine/oracles.h"

#include <algorithm>
#include <format>
#include <string>

#include "machine/interpreter.h"
#include "machine/oracle_table.h"
#include "machine/text.h"

namespace zkm {
namespace {

constexpr Register kReturnAddress = 1;
constexpr Address kAdviceReturn = kCodeEnd;
constexpr Time kAdviceSlice = 1U << 22;
constexpr Time kMaxAdviceInstructions = 2'000'000'000;
constexpr Word kMaxMarkNameBytes = 64;

// The outside world's answers jump the queue, so that a printf between a program's own oracle and
// its INPUTs does not take that oracle's words.
void put_first(std::deque<Word>& pending, const std::vector<Word>& answer) {
  pending.insert(pending.begin(), answer.begin(), answer.end());
}

// The string at r10, laid out as `.string` does it, as far as it lies in memory.
std::string mark_name(const Machine& machine) {
  const Address start = machine.state.registers[kFirstArgument];
  std::string name;
  while (name.size() < kMaxMarkNameBytes) {
    const auto byte = machine.load_bytes(start + name.size(), 1);
    if (!byte || byte->front() == 0) break;
    name += static_cast<char>(byte->front());
  }
  return name.empty() ? std::format("{:#x}", start) : name;
}

}  // namespace

// The Environment of the scratch machine.
struct Oracles::AdviceWorld {
  Oracles& outer;
  Advice& advice;

  bool call_oracle(Machine& machine, Word id) {
    if (advice.answer.size() + advice.pending.size() > OracleLog::kMaxAnswerWords ||
        outer.console_.overflowed() || static_cast<Oracle>(id) == Oracle::kAdvise) {
      machine.end(Cause::kOracleFailed);
      return false;
    }
    if (is_linked_oracle(id)) {
      outer.fail(
          machine,
          {.reason = std::format(
               "linked oracle {} cannot be called from inside the program's own oracle", id)});
      return false;
    }
    if (static_cast<Oracle>(id) == Oracle::kHint) {
      advice.answer.push_back(machine.state.registers[kFirstArgument]);
      return true;
    }
    // What it writes belongs to the moment of the call, not to the scratch machine's own time.
    const Time own_time = std::exchange(machine.state.time, advice.called_at);
    const Answer answer = outer.ask_outside(machine, id);
    machine.state.time = own_time;
    if (answer) put_first(advice.pending, *answer);
    return answer.has_value();
  }

  std::optional<Word> take_input(Machine& machine) { return outer.take(advice.pending, machine); }
};

Oracles::Oracles(Witness witness, bool has_links)
    : tape_{.words = std::move(witness.tape)},
      system_(std::move(witness.arguments), std::move(witness.files)),
      has_links_(has_links) {
  console_.type(witness.standard_input);
}

bool Oracles::call_oracle(Machine& machine, Word id) {
  if (log_.calls.size() >= OracleLog::kMaxCalls ||
      log_.answers.size() > OracleLog::kMaxAnswerWords) {
    machine.end(Cause::kOracleLimit, OracleLog::kMaxCalls);
    return false;
  }
  const bool own = static_cast<Oracle>(id) == Oracle::kAdvise;
  OracleLabel label;
  if (static_cast<Oracle>(id) == Oracle::kMark) label.name = mark_name(machine);
  Answer answer;
  if (is_linked_oracle(id)) {
    answer = take_linked(machine, id, label);
  } else {
    answer = own ? advise(machine) : ask_outside(machine, id);
  }
  if (console_.overflowed()) machine.end(Cause::kOutputLimit, Console::kMaxOutputBytes);
  if (!answer || machine.state.ending) return false;

  if (own || is_linked_oracle(id)) {
    pending_.insert(pending_.end(), answer->begin(), answer->end());
  } else {
    put_first(pending_, *answer);
  }
  log_call(machine, id, *answer, std::move(label));
  return true;
}

void Oracles::log_call(const Machine& machine, Word id, const std::vector<Word>& answer,
                       OracleLabel label) {
  const auto [numbered, is_new] = label_numbers_.try_emplace(label, log_.labels.size());
  if (is_new) log_.labels.push_back(std::move(label));
  log_.answers.insert(log_.answers.end(), answer.begin(), answer.end());
  const auto& registers = machine.state.registers;
  OracleCall& call = log_.calls.emplace_back(OracleCall{
      .time = machine.state.time,
      .site = machine.state.next,
      .id = id,
      .system_call = registers[kSystemCallNumber],
      .answer_end = static_cast<Word>(log_.answers.size()),
      .label = numbered->second,
  });
  std::copy_n(&registers[kFirstArgument], call.arguments.size(), call.arguments.begin());
}

Oracles::Answer Oracles::fail(Machine& machine, OracleFailure failure, Word id) {
  failure_ = std::move(failure);
  machine.end(Cause::kOracleFailed, id);
  return std::nullopt;
}

OracleQuestion Oracles::ask_linked(const Machine& machine) {
  const auto untold = inputs().subspan(std::exchange(inputs_told_, inputs_.size()));
  return {awaited_link_,
          machine.state.time,
          {untold.begin(), untold.end()},
          {pending_.begin(), pending_.end()}};
}

void Oracles::answer_linked(std::vector<OracleAnswer> answers) {
  std::ranges::move(answers, std::back_inserter(linked_answers_));
}

Oracles::Answer Oracles::take_linked(Machine& machine, Word id, OracleLabel& label) {
  if (!has_links_) return fail(machine, {}, id);
  if (linked_answers_.empty()) {
    wait_ = Wait::kLinkedOracle;
    awaited_link_ = id;
    return std::nullopt;
  }
  OracleAnswer answer = std::move(linked_answers_.front());
  linked_answers_.pop_front();
  if (!answer.output.empty()) console_.write(machine.state.time, Stream::kError, answer.output);
  if (answer.failure) {
    const std::string name = answer.name.empty() ? "" : std::format(" ({})", answer.name);
    return fail(machine,
                {.reason = std::format("oracle {}{} failed: {}", id, name, *answer.failure)}, id);
  }
  if (answer.name.empty()) return fail(machine, {}, id);
  label = {std::move(answer.name), answer.argument_count};
  return std::move(answer.words);
}

std::optional<Word> Oracles::take_input(Machine& machine) {
  const auto word = take(pending_, machine);
  if (word) inputs_.push_back(*word);
  return word;
}

std::optional<Word> Oracles::take(std::deque<Word>& pending, Machine& machine) {
  if (!pending.empty()) {
    const Word word = pending.front();
    pending.pop_front();
    return word;
  }
  if (tape_.taken < tape_.words.size()) return tape_.words[tape_.taken++];
  if (tape_.closed) machine.end(Cause::kTapeEmpty);
  wait_ = Wait::kTape;
  return std::nullopt;
}

Oracles::Answer Oracles::ask_outside(const Machine& machine, Word id) {
  const Word argument = machine.state.registers[kFirstArgument];
  const auto print = [&](const std::string& text) {
    console_.write(machine.state.time, Stream::kOutput, Bytes(text.begin(), text.end()));
  };
  wait_ = Wait::kStdin;
  switch (static_cast<Oracle>(id)) {
    case Oracle::kSystem:
      return system_.answer(machine, console_);
    case Oracle::kGetchar:
      return console_.read(1).transform(
          [](auto bytes) { return std::vector<Word>{bytes.empty() ? ~Word{0} : bytes[0]}; });
    case Oracle::kPutchar:
      print({static_cast<char>(argument)});
      break;
    case Oracle::kPrint:
      print(std::to_string(argument) + '\n');
      break;
    default:
      break;
  }
  return std::vector<Word>{};
}

Oracles::Answer Oracles::advise(Machine& machine) {
  if (!advice_) {
    const auto function = machine.code_map().index_of(machine.state.registers[kFirstArgument]);
    if (!function) return machine.end(Cause::kOracleFailed), std::nullopt;
    if (!scratch_) scratch_ = machine;
    scratch_->restore(machine.snapshot());
    auto& registers = scratch_->state.registers;
    registers[kFirstArgument] = registers[kFirstArgument + 1];
    registers[kReturnAddress] = kAdviceReturn;
    scratch_->state.next = *function;
    advice_ = Advice{.called_at = machine.state.time};
  }

  const Time start = scratch_->state.time;
  const Stop stop = run(*scratch_, AdviceWorld{*this, *advice_}, start + kAdviceSlice);
  advice_instructions_ += scratch_->state.time - start;
  if (stop == Stop::kDeclined) return std::nullopt;
  if (stop == Stop::kTimeReached && advice_instructions_ < kMaxAdviceInstructions) {
    wait_ = Wait::kAdvice;
    return std::nullopt;
  }

  std::vector<Word> answer = std::move(std::exchange(advice_, std::nullopt)->answer);
  const auto& ending = scratch_->state.ending;
  if (ending && ending->cause == Cause::kNoInstruction && ending->detail == kAdviceReturn) {
    return answer;
  }
  if (!ending) {
    return fail(machine, {.reason = std::format(
                              "the program's own oracles were still running after {} instructions",
                              with_commas(kMaxAdviceInstructions))});
  }
  // The scratch machine's own failure has been noted, if there is anything to say of it.
  if (ending->cause != Cause::kOracleFailed) failure_ = {.scratch_ending = ending};
  machine.end(Cause::kOracleFailed);
  return std::nullopt;
}

}  // namespace zkm
