#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace zkm {

struct StudioOptions {
  // A folder or a single source file. Without one, the user's copy of the factoring example.
  std::optional<std::filesystem::path> project;
  std::uint16_t port = 0;  // 0 takes any free one.
  // Stop when standard input ends, so that the studio cannot outlive the program that started it.
  bool exit_with_stdin = false;
};

// `zkm studio`: prints the app's address on standard output, and serves it until interrupted.
// Throws InputError if the project cannot be opened or the port is taken.
void serve_studio(const StudioOptions& options);

}  // namespace zkm
