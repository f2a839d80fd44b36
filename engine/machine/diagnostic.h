#pragma once

#include <cstdint>
#include <string>

namespace zkm {

enum class Severity : std::uint8_t { kError, kWarning, kNote };

// What the assembler or the C compiler has to say about a place in a source file.
struct Diagnostic {
  Severity severity = Severity::kError;
  std::string file;
  unsigned line = 0;    // From 1; 0 when it concerns no one line.
  unsigned column = 0;  // From 1, in characters.
  unsigned length = 0;  // Of the text to underline; 0 when unknown.
  std::string message;  // Ends with the likely fix, where there is one.
};

// "file:line:column: error: message", as compilers print it.
std::string to_string(const Diagnostic& diagnostic);

}  // namespace zkm
