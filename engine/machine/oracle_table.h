#pragma once

#include <span>
#include <string_view>

#include "machine/word.h"

namespace zkm {

// The procedures behind ORACLE. linked_oracles.h has a range for the user's own. Any other number
// is called without effect, as in a proof.
enum class Oracle : Word {
  kSystem = 1,
  kAdvise = 2,
  kHint = 3,
  kGetchar = 4,
  kPutchar = 5,
  kPrint = 6,
  kMark = 7,
};

// Oracles read their arguments from r10 on, where the RISC-V calling convention has them.
inline constexpr Register kFirstArgument = 10;
inline constexpr Register kSystemCallNumber = 17;

struct OracleInfo {
  Oracle id;
  std::string_view name;  // Also a constant in zkasm.
  unsigned argument_count;
  std::string_view meaning;
};

std::span<const OracleInfo> oracle_table();
const OracleInfo* find_oracle(Word id);

}  // namespace zkm
