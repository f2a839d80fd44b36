#pragma once

#include "machine/word.h"

namespace zkm::system {

// Linux's error numbers, which need not be the host's. A call that fails throws one.
enum class Failure : Word {
  kNoEntry = 2,
  kBadDescriptor = 9,
  kBadAddress = 14,
  kBusy = 16,
  kExists = 17,
  kNotFolder = 20,
  kIsFolder = 21,
  kInvalid = 22,
  kNoSpace = 28,
  kNotSeekable = 29,
  kNameTooLong = 36,
  kNotEmpty = 39,
};

inline void require(bool condition, Failure otherwise) {
  if (!condition) throw otherwise;  // NOLINT(misc-throw-by-value-catch-by-reference)
}

}  // namespace zkm::system
