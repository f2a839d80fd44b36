#pragma once

#include <vector>

#include "assembler/lexer.h"
#include "machine/diagnostic.h"

namespace zkm::zkasm {

// Collects the mistakes of all lines, so that one attempt shows them all.
struct Reporter {
  static constexpr std::size_t kMaxErrors = 100;

  // Does `work`, unless there are too many errors already.
  void attempt(auto&& work) {
    if (gave_up()) return;
    try {
      work();
    } catch (const SourceError& error) {
      const Token& at = error.at;
      errors.push_back({Severity::kError, files[at.place.file].path, at.place.line, at.column,
                        count_characters(at.text), error.what()});
    }
  }

  [[nodiscard]] bool gave_up() const { return stopped || errors.size() >= kMaxErrors; }

  std::vector<DebugInfo::File> files;
  std::vector<Diagnostic> errors;
  bool stopped = false;
};

}  // namespace zkm::zkasm
