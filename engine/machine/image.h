#pragma once

#include <optional>
#include <vector>

#include "machine/instruction.h"

namespace zkm {

// The addresses from `first` to `last`, both included.
struct Range {
  Address first = 0;
  Address last = 0;

  [[nodiscard]] bool contains(Address address) const { return address >= first && address <= last; }
  bool operator==(const Range&) const = default;
};

void fields(auto& archive, Range& range) { archive(range.first, range.last); }

// Initial memory: consecutive words from `address` on. All other memory starts as zero.
struct Segment {
  Address address = 0;
  std::vector<Word> words;

  bool operator==(const Segment&) const = default;
};

// A run that halts at one of these two code addresses has exited: with 0, or with what r10 holds.
struct ExitPoints {
  Address success = 0;
  Address failure = 0;

  bool operator==(const ExitPoints&) const = default;
};

// Memory that the verifier learns at the end: a word with a length in bytes, then that many bytes,
// four to a word with the first in the low bits.
struct RevealBlock {
  Address address = 0;
  Word capacity = 0;  // In bytes.

  bool operator==(const RevealBlock&) const = default;
};

// A program as both parties know it. Nothing here depends on a witness or on where it was built.
struct Image {
  // The step between the addresses of neighbouring words, in memory and in code: 1 as in the
  // paper, or 4 as in compiled C. Byte and half-word access need 4.
  Word stride = 1;

  // An instruction that does not jump is followed by the next in `code`. None can run on into a gap
  // in the addresses.
  std::vector<Instruction> code;
  // One for each instruction, ascending. kNowhere marks an instruction that continues the one
  // before it: the two form a group under one address, and no jump can land between them.
  // PC and CALL go by their group's address.
  std::vector<Address> addresses;
  Address entry = 0;
  std::optional<Address> fault_handler;  // Without one, MEMFAULT ends the run.
  std::optional<ExitPoints> exit;
  std::vector<Address> aborts;  // The HALTs that mean an abort; ascending.

  // Memory runs upwards from `base` for as many words as the statement gives, less the guards.
  // With a `stack_top`, a quarter of those words lie just below that address instead.
  Address base = 0;
  Word static_words = 0;      // How much of it, from `base`, the program needs before it starts.
  std::vector<Range> guards;  // Ascending and disjoint.
  std::optional<Address> stack_top;
  // An access here that is outside memory halts, and raises no MEMFAULT. It is where a C program's
  // code would lie, which Linux lets it read.
  std::optional<Range> reserved;
  std::vector<Segment> data;  // Ascending and disjoint.

  // Where the statement is written into initial memory; see statement_block.h.
  std::optional<Address> statement_block;
  std::optional<RevealBlock> reveal_block;

  bool operator==(const Image&) const = default;
};

inline constexpr std::size_t kMaxInstructions = 1U << 22;
inline constexpr std::size_t kMaxGuards = 64;
inline constexpr std::size_t kMaxAborts = 64;
inline constexpr std::size_t kMaxGroupSize = 255;
// Code lies below this, so that the address after an instruction is still a word.
inline constexpr Address kCodeEnd = 0xfffffff0;

// The address of the group that the instruction at `site` belongs to.
Address group_address(const Image& image, CodeIndex site);

bool uses_extended_instructions(const Image& image);

// Throws InputError unless `image` keeps every rule above and those of its instructions.
void validate(const Image& image);

}  // namespace zkm
