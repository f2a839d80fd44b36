#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "machine/image.h"

// How instructions lie in the ROM (section VII-D). The opcode is the prover's own control bits, so
// decoding is one comparison: what she did, put together again, must be the instruction's word.
namespace zkm::bubble {

// Rows of the table from which the target register takes its new value.
enum class Result : std::uint8_t {
  kUnchanged,
  kOperand,
  kConditional,
  kLoaded,
  kXor,
  kAnd,
  kOr,
  kIsZero,
  kTopBit,
  kPower,
  kSum,
  kDifference,
  kProduct,
  kPcPlus,  // These four may overflow a word.
};
inline constexpr std::size_t kResultRows = 14;

// Rows of the table for the program counter.
enum class Flow : std::uint8_t { kStay, kNext, kJump, kBranch };

// All zero in a skipped cycle.
struct Control {
  Result result = Result::kUnchanged;
  Flow flow = Flow::kStay;
  bool uses_immediate = false;
  bool takes_input = false;
  bool accesses_memory = false;
  bool stores = false;
  bool ends_group = false;
};

Control control_of(const Image& core, CodeIndex site);

// An instruction's word, from its parts. T is a number or a share.
template <class T>
struct WordParts {
  T result, flow, uses_immediate, takes_input, accesses_memory, stores, ends_group;
  std::array<T, 3> registers;

  [[nodiscard]] T control_bits() const {
    return result + (flow * T(1U << 4)) + (uses_immediate * T(1U << 6)) +
           (takes_input * T(1U << 7)) + (accesses_memory * T(1U << 8)) + (stores * T(1U << 9)) +
           (ends_group * T(1U << 10));
  }
  [[nodiscard]] T register_bits() const {
    return (registers[0] * T(1U << 11)) + (registers[1] * T(1U << 16)) +
           (registers[2] * T(1U << 21));
  }
};

// No parts add up to these words, so at these instructions the prover can only skip.
inline constexpr std::uint64_t kQedWord = 1U << 30;
inline constexpr std::uint64_t kHaltWord = 2U << 30;
inline constexpr std::uint64_t kAbortWord = 3U << 30;

// An instruction is found by its label: its group's address, plus 2^32 for each instruction before
// it in the group. A jump's target is a word, so it can only name the first.
// This label, which nothing else leads to, has the HALT where MEMFAULT ends without a handler.
inline constexpr std::uint64_t kFaultLabel = kNowhere + kAddressCount;

enum RomColumn : std::uint8_t { kLabel, kWord, kImmediate, kRomColumns };
using RomEntry = std::array<std::uint64_t, kRomColumns>;

// One entry for each instruction of the core image, then the fault's HALT up to a power of two.
std::vector<RomEntry> rom_entries(const Image& core);

}  // namespace zkm::bubble
