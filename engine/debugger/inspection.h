#pragma once

#include <span>
#include <string>
#include <vector>

#include "debugger/session.h"

// What there is to see at a session's moment. Spans are good until the session next works.
namespace zkm {

struct MemoryWord {
  Address address;
  Word value;
  std::optional<std::string> symbol;
};

// Up to `count` words, from the one that holds `address` to the end of its region.
std::vector<MemoryWord> read_memory(const Session& session, Address address, Word count);

struct OutputPiece {
  Stream stream;
  std::span<const std::uint8_t> bytes;
};

// How many bytes the program has written by now.
std::size_t output_size(Session& session);
// Up to `most` of them from `from` on, in a piece for each change of stream.
std::vector<OutputPiece> read_output(Session& session, std::size_t from, std::size_t most);

struct OracleCallReport {
  Time time;
  std::optional<Location> location;
  std::string name;
  std::span<const Word> arguments;
  std::span<const Word> answer;
};

std::size_t oracle_calls_so_far(const Session& session);
// `index` is that of a call that has been visited.
OracleCallReport report_oracle_call(const Session& session, std::size_t index);

}  // namespace zkm
