#include "machine/ending.h"

#include <algorithm>
#include <array>
#include <format>
#include <utility>

#include "machine/text.h"

namespace zkm {

Outcome outcome(const Ending& ending) {
  if (ending.counts_as_fault) return Outcome::kFault;
  switch (ending.cause) {
    case Cause::kQed:
      return Outcome::kQed;
    case Cause::kExit:
      return Outcome::kExit;
    case Cause::kFault:
      return Outcome::kFault;
    case Cause::kInstructionLimit:
    case Cause::kOutputLimit:
    case Cause::kOracleLimit:
      return Outcome::kLimit;
    default:
      return Outcome::kHalt;
  }
}

std::string_view to_string(Outcome outcome) {
  static constexpr std::array kNames{"qed", "halt", "exit", "fault", "limit"};
  return kNames[std::to_underlying(outcome)];
}

bool is_accepted(const Ending& ending, const Statement& statement) {
  switch (statement.accept) {
    case Accept::kQed:
      return ending.cause == Cause::kQed;
    case Accept::kExit:
      return ending.cause == Cause::kExit && ending.detail == 0;
    case Accept::kFault:
      return outcome(ending) == Outcome::kFault &&
             (!statement.fault_in ||
              std::ranges::any_of(statement.fault_in->code, [&](const Range& range) {
                return range.contains(group_address(*statement.image, ending.site));
              }));
    case Accept::kAbort:
      return ending.cause == Cause::kAbort;
  }
  std::unreachable();
}

std::string describe(const Ending& ending, const DebugInfo& debug) {
  const std::uint64_t detail = ending.detail;
  switch (ending.cause) {
    case Cause::kQed:
      return "the program reached QED";
    case Cause::kExit:
      return std::format("the program exited with status {}", static_cast<std::int32_t>(detail));
    case Cause::kFault:
      return std::format("MEMFAULT: address {:#x} is outside memory", detail);
    case Cause::kHalt:
    case Cause::kAbort: {
      const auto reason = debug.halt_reasons.find(ending.site);
      if (reason != debug.halt_reasons.end()) return reason->second;
      return ending.cause == Cause::kAbort ? "the program aborted" : "the program reached HALT";
    }
    case Cause::kNoInstruction:
      if (detail == kNowhere) return "a check failed, and the program halted";
      return std::format("the program jumped to {:#x}, where there is no instruction", detail);
    case Cause::kEndOfCode:
      return "the program ran past its last instruction";
    case Cause::kUnaligned:
      return std::format("the access to {:#x} is unaligned", detail);
    case Cause::kStackOverflow:
      return "the stack overflowed (it has a quarter of the memory size)";
    case Cause::kReserved:
      return std::format("address {:#x} lies in the code, which this machine cannot access as data",
                         detail);
    case Cause::kTapeEmpty:
      return "INPUT found no word left on the tape";
    case Cause::kOracleFailed:
      return "the program's own oracle did not return";
    case Cause::kRevealOverflow:
      return std::format("the reveal block claims {} bytes, more than it holds", detail);
    case Cause::kInstructionLimit:
      return std::format("the program was still running at the limit of {} instructions",
                         with_commas(detail));
    case Cause::kOutputLimit:
      return std::format("the program's output passed the limit of {} MiB", detail >> 20);
    case Cause::kOracleLimit:
      return std::format(
          "the program passed the limit of {} oracle calls or their answers' size (each input or "
          "output is a call)",
          with_commas(detail));
  }
  std::unreachable();
}

std::string describe_requirement(const Statement& statement) {
  if (statement.accept == Accept::kQed) return "reach QED";
  if (statement.accept == Accept::kExit) return "exit with status 0";
  if (statement.accept == Accept::kAbort) return "abort or fail an assertion";

  std::string text = "access an address outside its memory";
  if (statement.also_faults.unaligned) text += " or an unaligned one";
  if (statement.also_faults.stack) text += " or overflow its stack";
  return statement.fault_in ? std::format("{}, in {}", text, statement.fault_in->function) : text;
}

}  // namespace zkm
