#pragma once

#include <optional>
#include <string>
#include <vector>

#include "machine/witness.h"
#include "project/content.h"

namespace zkm {

// Where the parts of a witness come from. Each is named as its key in zkm.json.
struct WitnessSource {
  std::string name;
  std::optional<Content> standard_input;     // "stdin"
  std::optional<Content> tape;               // "tape": what parse_tape reads, or a list of numbers.
  std::optional<std::filesystem::path> dir;  // "dir"
  std::vector<std::string> arguments;        // "arguments"

  bool operator==(const WitnessSource&) const = default;
};

inline constexpr std::size_t kMaxWitnessFiles = 10'000;

// Reads all of it into memory, but for links that lead out of `dir`. Throws InputError.
Witness load_witness(const WitnessSource& source);

}  // namespace zkm
