#pragma once

#include <optional>
#include <string>

#include "debugger/marks.h"
#include "machine/ending.h"

namespace zkm::cli {

// What --report writes: as much as this party came to know.
struct Report {
  std::optional<bool> accepted;
  std::optional<Outcome> outcome;
  std::optional<std::int32_t> exit_code;
  std::optional<std::string> statement;
  std::optional<Bytes> revealed;
  std::optional<std::uint64_t> instructions;
  std::optional<Cycle> cycles;
  std::optional<std::uint64_t> misses;
  std::optional<Cycle> skipped;
  std::optional<std::uint64_t> memory_swaps;
  std::optional<std::uint64_t> bytes_sent;
  std::optional<std::uint64_t> bytes_received;
  std::optional<double> seconds;
  std::optional<unsigned> soundness_bits;
  std::vector<MarkTotal> marks;
};

std::string to_json(const Report& report);

}  // namespace zkm::cli
