#pragma once

#include <optional>
#include <string>
#include <vector>

#include "machine/word.h"

// The oracles that users link (the paper's section VI-D) are native code, which runs in another
// process. A recording waits at their calls, with a question from which that process can repeat the
// run so far and call the procedure on the very same state.
namespace zkm {

inline constexpr Word kFirstLinkedOracle = 256;
inline constexpr Word kLastLinkedOracle = 65535;

constexpr bool is_linked_oracle(Word id) {
  return id >= kFirstLinkedOracle && id <= kLastLinkedOracle;
}

struct OracleQuestion {
  Word id = 0;
  Time time = 0;
  std::vector<Word> inputs;   // What INPUT has taken since the question before.
  std::vector<Word> pending;  // What it will take before this call's answer.
};

// With neither a name nor a failure, it says that nothing is registered under that number.
struct OracleAnswer {
  std::string name;
  Word argument_count = 0;
  std::vector<Word> words;
  Bytes output;  // What the procedure printed.
  std::optional<std::string> failure;
};

}  // namespace zkm
