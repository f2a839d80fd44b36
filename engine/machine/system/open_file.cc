#include "machine/system/open_file.h"

#include <algorithm>
#include <array>
#include <limits>
#include <random>

#include "machine/system/failure.h"

namespace zkm::system {
namespace {

constexpr Word kAccessMode = 03;
constexpr Word kReadOnly = 00;
constexpr Word kWriteOnly = 01;
constexpr Word kCreate = 0100;
constexpr Word kExclusive = 0200;
constexpr Word kTruncate = 01000;
constexpr Word kAppend = 02000;
constexpr Word kFolderOnly = 0200000;

}  // namespace

OpenFile::Device OpenFile::device_named(std::string_view name) {
  if (name == "/dev/stdin") return Device::kInput;
  if (name == "/dev/stdout") return Device::kOutput;
  if (name == "/dev/stderr") return Device::kError;
  if (name == "/dev/null") return Device::kNull;
  if (name == "/dev/random" || name == "/dev/urandom") return Device::kRandom;
  return Device::kNone;
}

OpenFile OpenFile::open(FileSystem& files, const std::string& path, Word flags) {
  if ((flags & kCreate) && ((flags & kExclusive) || !files.exists(path))) files.create(path, false);
  OpenFile file{.node = files.at(path),
                .path = path,
                .readable = (flags & kAccessMode) != kWriteOnly,
                .writable = (flags & kAccessMode) != kReadOnly,
                .appending = (flags & kAppend) != 0};
  require(file.node->is_folder || !(flags & kFolderOnly), Failure::kNotFolder);
  require(!file.node->is_folder || !file.writable, Failure::kIsFolder);
  if (flags & kTruncate) files.resize(*file.node, 0);
  return file;
}

std::optional<Bytes> OpenFile::read(std::size_t most, Console& console) {
  if (device == Device::kInput) {
    return console.read(most).transform(
        [](auto typed) { return Bytes(typed.begin(), typed.end()); });
  }
  if (device == Device::kNull) return Bytes{};
  if (device == Device::kRandom) return random_bytes(most);
  require(node && readable, Failure::kBadDescriptor);
  require(!node->is_folder, Failure::kIsFolder);

  const auto rest = std::span(node->content).subspan(std::min(position, node->content.size()));
  const auto taken = rest.first(std::min(most, rest.size()));
  position += taken.size();
  return Bytes(taken.begin(), taken.end());
}

void OpenFile::write(std::span<const std::uint8_t> bytes, FileSystem& files, Console& console,
                     Time time) {
  if (device == Device::kOutput) return console.write(time, Stream::kOutput, bytes);
  if (device == Device::kError) return console.write(time, Stream::kError, bytes);
  if (device == Device::kNull) return;
  require(node && writable, Failure::kBadDescriptor);
  if (bytes.empty()) return;

  if (appending) position = node->content.size();
  files.resize(*node, std::max(node->content.size(), position + bytes.size()));
  std::ranges::copy(bytes, node->content.data() + position);
  position += bytes.size();
}

Word OpenFile::seek(std::int32_t offset, Word whence) {
  require(node != nullptr, Failure::kNotSeekable);
  const std::array origins{std::size_t{0}, position, node->content.size()};
  require(whence < origins.size(), Failure::kInvalid);
  const std::int64_t target = static_cast<std::int64_t>(origins[whence]) + offset;
  require(target >= 0 && target <= std::numeric_limits<std::int32_t>::max(), Failure::kInvalid);
  position = static_cast<std::size_t>(target);
  if (position == 0) last_name.clear();
  return static_cast<Word>(position);
}

std::optional<std::string> OpenFile::read_name(const FileSystem& files) {
  require(node && node->is_folder, Failure::kNotFolder);
  if (position < 2) return std::string(++position, '.');
  auto name = files.next_name(path, last_name);
  if (name) last_name = *name;
  return name;
}

Bytes random_bytes(std::size_t count) {
  std::random_device source;
  Bytes bytes(count);
  std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>(source()); });
  return bytes;
}

}  // namespace zkm::system
