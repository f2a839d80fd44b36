#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>

#include "proof/protocol.h"

namespace zkm::cli {

// One line on standard error. Control characters, which may come from someone else's program or
// file name, are shown rather than obeyed.
void say(std::string_view message);

// Throws InputError, naming the file and the cause.
void write_file(const std::filesystem::path& path, std::string_view content);
// The same for a path from -o or --report, which never replaces a source.
void write_result(const std::filesystem::path& path, std::string_view content);

// Bytes as the text that they are, or else in hex.
std::string show_bytes(const Bytes& bytes);

// Keeps one line of progress up to date, if standard error is a terminal.
ProgressListener progress_line();

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace zkm::cli
