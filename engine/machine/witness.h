#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "machine/statement.h"

namespace zkm {

inline constexpr std::size_t kMaxInputBytes = 64U << 20;

// All that only the prover knows.
struct Witness {
  std::vector<std::string> arguments;  // Without the program's name.
  Bytes standard_input;
  std::vector<Word> tape;
  std::map<std::string, Bytes> files;  // By path within the witness folder, with '/' between names.
};

// The witness with the statement's files among its own, so that a listing of a folder shows them.
// Throws InputError if it has arguments or standard input where the statement fixes them.
Witness with_public_parts(Witness witness, const Statement& statement);

// Decimal or hex words between spaces, commas or lines, with '#' comments. Throws InputError.
std::vector<Word> parse_tape(std::string_view text);

}  // namespace zkm
