#pragma once

#include <optional>
#include <span>
#include <vector>

#include "machine/word.h"

namespace zkm {

enum class Stream : std::uint8_t { kOutput = 1, kError = 2 };

// The prover's standard streams. Nothing here reaches the verifier.
class Console {
 public:
  static constexpr std::size_t kMaxOutputBytes = 16U << 20;

  // One write: the bytes of `output()` from the end of the write before it up to `end`.
  struct Write {
    Time time;
    Stream stream;
    std::size_t end;
  };

  // Throws InputError past kMaxInputBytes.
  void type(std::span<const std::uint8_t> bytes);
  void close_input() { input_closed_ = true; }

  // Up to `most` bytes, and none at the end of input. Nothing when the reader has to wait.
  std::optional<std::span<const std::uint8_t>> read(std::size_t most);
  // Keeps what fits under the limit; the recording ends the run once `overflowed`.
  void write(Time time, Stream stream, std::span<const std::uint8_t> bytes);

  [[nodiscard]] const Bytes& input() const { return input_; }
  [[nodiscard]] const Bytes& output() const { return output_; }
  [[nodiscard]] const std::vector<Write>& writes() const { return writes_; }
  [[nodiscard]] bool overflowed() const { return overflowed_; }

 private:
  Bytes input_;
  std::size_t input_read_ = 0;
  bool input_closed_ = false;
  Bytes output_;
  std::vector<Write> writes_;
  bool overflowed_ = false;
};

}  // namespace zkm
