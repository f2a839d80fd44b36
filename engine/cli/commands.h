#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/report.h"
#include "project/project.h"

namespace zkm::cli {

enum class ExitStatus : std::uint8_t {
  kAccepted = 0,
  kNotAccepted = 1,
  kBadInput = 2,
  kPeerFailed = 3
};

// All that the command line can say; each command reads its own part.
struct Options {
  std::filesystem::path program;
  Overrides overrides;

  std::optional<std::string> witness_name;
  WitnessSource witness;  // The parts that are set replace those of the named witness.
  std::vector<std::filesystem::path> oracles;
  bool trust = false;  // In the project's own oracles.

  std::optional<std::filesystem::path> output;
  std::optional<std::string> address;         // To connect to, or to listen on.
  std::optional<std::filesystem::path> keep;  // The folder for the files that the run writes.
};

// They fill in `report` as they learn, and throw for bad input and for a failed peer.
ExitStatus build(const Options& options, Report& report);
ExitStatus disassemble(const Options& options, Report& report);
ExitStatus run(const Options& options, Report& report);
ExitStatus prove(const Options& options, Report& report);
ExitStatus verify(const Options& options, Report& report);
// `zkm party trial`, which only a local trial starts, on the two halves of a statement.
ExitStatus verify_trial(const std::filesystem::path& image, const std::filesystem::path& settings,
                        Report& report);

}  // namespace zkm::cli
