#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "machine/console.h"
#include "machine/system/file_system.h"

namespace zkm::system {

// What a descriptor leads to. What Linux would refuse throws a Failure.
struct OpenFile {
  enum class Device : std::uint8_t { kNone, kInput, kOutput, kError, kNull, kRandom };

  // The device that a name such as "/dev/null" stands for.
  static Device device_named(std::string_view name);
  // `flags` are Linux's, as for openat.
  static OpenFile open(FileSystem& files, const std::string& path, Word flags);

  // Nothing when it has to wait for the console.
  std::optional<Bytes> read(std::size_t most, Console& console);
  void write(std::span<const std::uint8_t> bytes, FileSystem& files, Console& console, Time time);
  Word seek(std::int32_t offset, Word whence);
  // The next name in a folder, "." and ".." first. Nothing after the last.
  std::optional<std::string> read_name(const FileSystem& files);

  Device device = Device::kNone;
  std::shared_ptr<Node> node;  // Unless it is a device.
  std::string path;
  bool readable = true;
  bool writable = true;
  bool appending = false;
  std::size_t position = 0;
  std::string last_name;
};

Bytes random_bytes(std::size_t count);

}  // namespace zkm::system
