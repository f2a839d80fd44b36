#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "machine/program.h"

namespace zkm {

// Unsaved texts that stand in for files, by path within the project, with '/' between names.
using Buffers = std::map<std::string, std::string>;

struct Compilation {
  std::filesystem::path
      folder;  // The project's. Relative paths start here, as do those in results.
  std::vector<std::filesystem::path> sources;
  std::vector<std::string> flags;  // Each passes `check_flag`. Of several -O, the last counts.
  Buffers buffers;
};

// Throws InputError unless `flag` is -O, -D or -I with its value attached, such as "-DSIZE=9".
// A project may come from the other party, so it gets no flag that loads code or writes files.
void check_flag(const std::string& flag);

// Compiles and translates. Faults in the sources are diagnostics; any other throws InputError.
BuildResult compile(const Compilation& compilation);

// The step before translation: the executable that qemu-riscv32 runs too. Empty after errors.
struct Executable {
  Bytes elf;
  std::vector<Diagnostic> diagnostics;
};
Executable compile_to_elf(const Compilation& compilation);

}  // namespace zkm
