#include "machine/console.h"

#include <algorithm>
#include <format>

#include "machine/error.h"
#include "machine/witness.h"

namespace zkm {

void Console::type(std::span<const std::uint8_t> bytes) {
  if (input_.size() + bytes.size() > kMaxInputBytes) {
    throw InputError(
        std::format("standard input is over the limit of {} MiB", kMaxInputBytes >> 20));
  }
  input_.insert(input_.end(), bytes.begin(), bytes.end());
}

std::optional<std::span<const std::uint8_t>> Console::read(std::size_t most) {
  const std::size_t count = std::min(most, input_.size() - input_read_);
  if (count == 0 && most > 0 && !input_closed_) return std::nullopt;
  input_read_ += count;
  return std::span(input_).subspan(input_read_ - count, count);
}

void Console::write(Time time, Stream stream, std::span<const std::uint8_t> bytes) {
  const std::size_t room = kMaxOutputBytes - output_.size();
  overflowed_ = overflowed_ || bytes.size() > room;
  bytes = bytes.first(std::min(bytes.size(), room));
  if (bytes.empty()) return;
  output_.insert(output_.end(), bytes.begin(), bytes.end());
  writes_.push_back({time, stream, output_.size()});
}

}  // namespace zkm
