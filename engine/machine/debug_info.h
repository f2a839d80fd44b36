#pragma once

#include <map>
#include <string>
#include <vector>

#include "machine/image.h"

namespace zkm {

struct SourceLine {
  std::uint32_t file = 0;  // Into DebugInfo::files.
  std::uint32_t line = 0;  // From 1; 0 when the instruction has no source.

  bool operator==(const SourceLine&) const = default;
};

struct Symbol {
  std::string name;
  Address address = 0;
  Word size = 0;  // In addresses; 0 for a plain label.

  bool operator==(const Symbol&) const = default;
};

// A copy of a function that the compiler put in the place of a call.
struct InlinedCall {
  std::string function;
  std::vector<Range> code;  // It includes the code of the calls inlined within it.
  SourceLine call;

  bool operator==(const InlinedCall&) const = default;
};

// What ties an image to its sources. It is no part of the statement.
struct DebugInfo {
  struct File {
    std::string path;      // Relative to the project for the user's own.
    bool library = false;  // Part of libc or the system-call layer: stepping passes through it.

    bool operator==(const File&) const = default;
  };

  std::vector<File> files;
  std::vector<SourceLine> lines;           // One for each instruction, or none at all.
  std::vector<Symbol> code_symbols;        // By ascending address.
  std::vector<Symbol> data_symbols;        // By ascending address.
  std::vector<InlinedCall> inlined_calls;  // Each comes before those within it.
  // What it means when a run halts at an instruction, such as "an assertion failed".
  std::map<CodeIndex, std::string> halt_reasons;

  bool operator==(const DebugInfo&) const = default;
};

}  // namespace zkm
