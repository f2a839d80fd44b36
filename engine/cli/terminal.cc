#include "cli/terminal.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <format>
#include <fstream>
#include <print>
#include <utility>

#include "machine/error.h"
#include "machine/text.h"
#include "project/manifest.h"

namespace zkm::cli {
namespace {

constexpr std::string_view kClearLine = "\r\x1b[K";
constexpr std::string_view kPlainText = "\x1b[0m";
bool progress_is_showing = false;

bool is_control(unsigned char c) { return (c < ' ' && c != '\n' && c != '\t') || c == 0x7f; }

}  // namespace

void say(std::string_view message) {
  // The program's own output may have left the terminal hiding what follows.
  std::string line(isatty(STDERR_FILENO) != 0 ? kPlainText : "");
  if (std::exchange(progress_is_showing, false)) line += kClearLine;
  for (const char c : message) {
    line += is_control(c) ? std::format("\\x{:02x}", c) : std::string(1, c);
  }
  std::println(stderr, "{}", line);
}

void write_result(const std::filesystem::path& path, std::string_view content) {
  // One slip of the hand, such as `-o main.c`, must not cost the user a source.
  const bool is_source = extension_of(path) == ".c" || extension_of(path) == ".h" ||
                         extension_of(path) == ".zkasm" || path.filename() == kManifestName;
  if (is_source && std::filesystem::exists(path)) {
    throw InputError(
        std::format("writing to {} would overwrite a source; remove it first, or name another file",
                    path.string()));
  }
  write_file(path, content);
}

void write_file(const std::filesystem::path& path, std::string_view content) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << content).flush()) {
    throw InputError(std::format("cannot write {}: {}", path.string(), std::strerror(errno)));
  }
}

std::string show_bytes(const Bytes& bytes) {
  const bool is_text =
      std::ranges::none_of(bytes, [](unsigned char c) { return is_control(c) || c > 0x7f; });
  if (is_text) return std::format("{:?}", std::string(bytes.begin(), bytes.end()));
  return "0x" + to_hex(std::as_bytes(std::span(bytes)));
}

ProgressListener progress_line() {
  if (isatty(STDERR_FILENO) == 0) return [](Phase, Cycle, Cycle) {};
  return [since_last = Stopwatch()](Phase phase, Cycle done, Cycle total) mutable {
    if (since_last.seconds() < 0.1) return;
    since_last = Stopwatch();
    progress_is_showing = true;
    std::print(stderr, "{}{}: {} of {} cycles", kClearLine, to_string(phase), with_commas(done),
               with_commas(total));
  };
}

}  // namespace zkm::cli
