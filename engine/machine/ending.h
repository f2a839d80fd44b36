#pragma once

#include <string>
#include <string_view>

#include "machine/debug_info.h"
#include "machine/statement.h"

namespace zkm {

enum class Outcome : std::uint8_t { kQed, kHalt, kExit, kFault, kLimit };

// Why a run is over.
enum class Cause : std::uint8_t {
  kQed,
  kExit,   // `detail` is the status.
  kFault,  // `detail` is the address.
  kHalt,   // The instruction.
  kAbort,
  kNoInstruction,  // `detail` is the address that was jumped to.
  kEndOfCode,
  kUnaligned,      // `detail` is the address.
  kStackOverflow,  // `detail` is the address.
  kReserved,       // `detail` is the address.
  kTapeEmpty,
  kOracleFailed,      // The program's own oracle did not return.
  kRevealOverflow,    // `detail` is the length that the reveal block claims.
  kInstructionLimit,  // `detail` is the limit.
  kOutputLimit,       // `detail` is the limit.
  kOracleLimit,       // `detail` is the limit.
};

struct Ending {
  Cause cause = Cause::kHalt;
  CodeIndex site = 0;  // The instruction at which it happened.
  std::uint64_t detail = 0;
  bool counts_as_fault =
      false;  // An unaligned access or a stack overflow, if the statement says so.

  bool operator==(const Ending&) const = default;
};

Outcome outcome(const Ending& ending);
std::string_view to_string(Outcome outcome);

bool is_accepted(const Ending& ending, const Statement& statement);

// What happened, as a clause without its place: "the program exited with status 3".
std::string describe(const Ending& ending, const DebugInfo& debug);
// What the statement asks a run to do: "reach QED".
std::string describe_requirement(const Statement& statement);

}  // namespace zkm
