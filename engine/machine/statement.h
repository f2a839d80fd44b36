#pragma once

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
enum class Accept : std::uint8_t { kQed, kExit, kFault };

Accept parse_accept(std::string_view text);
std::string_view to_string(Accept accept);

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
  Bytes public_input;
};

// Where MEMFAULT continues, unless it ends the run.
std::optional<Address> fault_handler(const Statement& statement);

Word default_memory_words(const Image& image);

// Throws InputError, naming the setting to change, unless the fields fit one another.
void validate(const Statement& statement);

}  // namespace zkm
