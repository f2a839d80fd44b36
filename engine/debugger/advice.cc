#include "debugger/advice.h"

#include <bit>
#include <format>

#include "guest/system_calls.h"
#include "machine/oracle_table.h"
#include "machine/text.h"

namespace zkm {
namespace {

class Advisor {
 public:
  Advisor(const Statement& statement, const Timeline& timeline, Interface interface)
      : statement_(statement),
        timeline_(timeline),
        interface_(interface),
        ending_(*timeline.recording().frontier().state.ending) {}

  std::vector<Note> advise() && {
    const bool accepted = is_accepted(ending_, statement_);
    if (!accepted || is_about_a_bug(statement_)) note_exhausted_heap();
    if (accepted) return std::move(notes_);
    note_cause();
    note_other_statement();
    if (statement_.cycles && timeline_.time() > *statement_.cycles) {
      add(std::format("the bound of {} cycles had run out before that",
                      with_commas(*statement_.cycles)));
    }
    return std::move(notes_);
  }

 private:
  void add(std::string text, std::optional<Location> location = {}) {
    notes_.push_back({std::move(text), std::move(location)});
  }

  [[nodiscard]] std::string setting(std::string_view key, auto value) const {
    return name_setting(interface_, key, value);
  }

  // At least twice the memory, and `extra_words` more.
  [[nodiscard]] std::string more_memory(std::uint64_t extra_words = 0) const {
    const std::uint64_t words = statement_.memory_words;
    if (words + std::max<std::uint64_t>(extra_words, 1) > kMaxMemoryWords) {
      return std::format("memory cannot grow past {} words", with_commas(kMaxMemoryWords));
    }
    const std::uint64_t wanted = std::bit_ceil(words + std::max(words, extra_words));
    return setting("memory", std::min<std::uint64_t>(wanted, kMaxMemoryWords)) + " gives it more";
  }

  void note_exhausted_heap() {
    const std::vector<OracleCall>& calls = timeline_.recording().oracle_log().calls;
    for (std::size_t index = timeline_.oracle_callers().size(); index-- > 0;) {
      const OracleCall& call = calls[index];
      if (Oracle{call.id} != Oracle::kSystem || call.system_call != system::kCallOutOfMemory)
        continue;
      // The heap gets three bytes of each word that is added, and the stack the fourth.
      const Word bytes = call.arguments[0];
      add(std::format("out of memory: the heap could not grow by {} bytes; {}", with_commas(bytes),
                      more_memory(bytes / 3)),
          timeline_.site_map().location(timeline_.oracle_callers()[index]));
      return;
    }
  }

  void note_cause() {
    const bool on_command_line = interface_ == Interface::kCommandLine;
    if (ending_.cause == Cause::kStackOverflow) {
      add(std::format("the stack has a quarter of the memory, {} words; {}",
                      with_commas(statement_.memory_words / 4), more_memory()));
    } else if (ending_.cause == Cause::kFault && lies_past_memory()) {
      add(std::format("memory ends before {:#x}; {}", timeline_.machine().space().main_end(),
                      more_memory(words_past_memory() + 1)));
    } else if (ending_.cause == Cause::kUnaligned) {
      add("an address must be a multiple of the access's size; in C, memcpy takes any address");
    } else if (ending_.cause == Cause::kTapeEmpty) {
      add(on_command_line ? "--tape FILE gives it words"
                          : R"(a witness's "tape" in zkm.json gives it words)");
    } else if (ending_.cause == Cause::kInstructionLimit) {
      add("is it an endless loop?");
    } else if (const auto& failure = timeline_.recording().oracle_failure()) {
      note_oracle(*failure);
    }
  }

  void note_oracle(const OracleFailure& failure) {
    if (failure.scratch_ending) {
      const auto location = timeline_.site_map().location(failure.scratch_ending->site);
      if (location) add("the oracle ended here", location);
    } else if (failure.reason.empty()) {
      add(std::format(
          R"(the numbers from {} to {} belong to linked oracles; {}"oracles" in zkm.json names a library)",
          kFirstLinkedOracle, kLastLinkedOracle,
          interface_ == Interface::kCommandLine ? "--oracle LIBRARY or " : ""));
    }
  }

  [[nodiscard]] std::uint64_t words_past_memory() const {
    return (ending_.detail - timeline_.machine().space().main_end()) / statement_.image->stride;
  }

  // C is told where its memory ends, so more of it would only hide a bug.
  [[nodiscard]] bool lies_past_memory() const {
    return !statement_.image->stack_top &&
           ending_.detail >= timeline_.machine().space().main_end() &&
           statement_.memory_words + words_past_memory() < kMaxMemoryWords;
  }

  void note_other_statement() {
    if (statement_.fault_in && outcome(ending_) == Outcome::kFault) {
      return add("the fault is not in the code of " + statement_.fault_in->function);
    }
    for (const Accept accept : {Accept::kQed, Accept::kExit, Accept::kFault, Accept::kAbort}) {
      Statement other{.image = statement_.image, .accept = accept};
      if (!is_accepted(ending_, other)) continue;
      return add(std::format("{} would take this run", setting("accept", to_string(accept))));
    }
    const bool overflowed = ending_.cause == Cause::kStackOverflow;
    if (statement_.accept == Accept::kFault && (overflowed || ending_.cause == Cause::kUnaligned)) {
      const std::string_view kind = overflowed ? "stack" : "unaligned";
      add(std::format("{} would count this as a fault", setting("also_faults", kind)));
    }
  }

  const Statement& statement_;
  const Timeline& timeline_;
  Interface interface_;
  const Ending& ending_;
  std::vector<Note> notes_;
};

}  // namespace

std::vector<Note> advise(const Statement& statement, const Timeline& timeline,
                         Interface interface) {
  return Advisor(statement, timeline, interface).advise();
}

}  // namespace zkm
