#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "compiler/scratch_folder.h"

namespace zkm {

struct ToolResult {
  bool succeeded = false;
  std::string output;  // Both streams.
};

// Runs zig in `folder`, without a shell and without this process's environment, in which a variable
// such as CPATH could change the program. Throws InputError if it cannot start or does not finish.
ToolResult run_zig(std::vector<std::string> arguments, const std::filesystem::path& folder,
                   const ScratchFolder& scratch);

}  // namespace zkm
