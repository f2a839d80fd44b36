#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "machine/image.h"

namespace zkm {

// The paper's C, by which BubbleCache spreads out its partitions. Zero is strict: BubbleRAM.
struct Delay {
  Word numerator = 0;
  Word denominator = 1;

  bool operator==(const Delay&) const = default;
};

// "strict", a fraction such as "1/2", a whole number or a decimal. Throws InputError.
Delay parse_delay(std::string_view text);
std::string to_string(Delay delay);

// How a run must end for the verifier to accept it.
enum class Accept : std::uint8_t { kQed, kExit, kFault, kAbort };

Accept parse_accept(std::string_view text);
std::string_view to_string(Accept accept);

// What shows no bug, since it comes of this machine's limits. Each halts the run, so that it cannot
// pass for a fault or lead to one, unless the statement counts it.
struct AlsoFaults {
  bool stack = false;  // An access just below the stack, which has been used up.
  bool unaligned = false;
  // These two halt only under a statement about a fault or an abort.
  bool heap = false;         // The heap is used up, so malloc fails.
  bool unsupported = false;  // A system call fails that would have worked on Linux.

  bool operator==(const AlsoFaults&) const = default;
};

// "none", or the members' names between commas. Throws InputError.
AlsoFaults parse_also_faults(std::string_view text);

// Where a fault has to happen. The code is what binds; the name is for people.
struct FaultPlace {
  std::string function;
  std::vector<Range> code;  // Ascending and disjoint.

  bool operator==(const FaultPlace&) const = default;
};

inline constexpr Word kMaxMemoryWords = 1U << 24;

// All that the verifier knows.
struct Statement {
  std::shared_ptr<const Image> image;
  Word memory_words = 0;
  std::optional<Cycle> cycles;  // Only a local trial may leave the bound to be derived.
  std::string protocol = "bubble";
  Delay delay{1, 2};
  Delay register_delay;
  Accept accept = Accept::kQed;
  AlsoFaults also_faults;
  std::optional<FaultPlace> fault_in;

  Bytes public_input;
  // A C program gets these whatever the prover says. Files go by path, as those of a Witness do.
  std::optional<std::vector<std::string>> public_arguments;
  std::map<std::string, Bytes> public_files;
};

bool is_about_a_bug(const Statement& statement);

// Where MEMFAULT continues, unless it ends the run.
std::optional<Address> fault_handler(const Statement& statement);

// It follows from the image and the public parts alone, never from a run.
Word default_memory_words(Statement statement);

// Throws InputError, naming the setting to change, unless the fields fit one another.
void validate(const Statement& statement);

}  // namespace zkm
