#include "project/content.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <format>
#include <memory>

#include "machine/error.h"
#include "machine/text.h"
#include "machine/witness.h"

namespace zkm {

Bytes read_file(const std::filesystem::path& path) {
  const auto refuse = [&](std::string_view cause) {
    return InputError(std::format("cannot read {}: {}", path.string(), cause));
  };
  const std::unique_ptr<std::FILE, decltype(&std::fclose)> file(std::fopen(path.c_str(), "rb"),
                                                                std::fclose);
  if (!file) throw refuse(std::strerror(errno));

  Bytes bytes;
  std::array<std::uint8_t, 1U << 16> block;
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    if (bytes.size() + count > kMaxInputBytes) {
      throw refuse(std::format("it is larger than the limit of {} MiB", kMaxInputBytes >> 20));
    }
    bytes.insert(bytes.end(), block.data(), block.data() + count);
  }
  if (std::ferror(file.get()) != 0) throw refuse(std::strerror(errno));
  return bytes;
}

Bytes read_content(const Content& content) {
  const auto* path = std::get_if<std::filesystem::path>(&content);
  return path ? read_file(*path) : std::get<Bytes>(content);
}

std::string extension_of(const std::filesystem::path& path) {
  return lower_case(path.extension().string());
}

bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder) {
  std::error_code error;
  const auto relative = std::filesystem::weakly_canonical(path, error).lexically_relative(folder);
  return !error && !relative.empty() && *relative.begin() != "..";
}

}  // namespace zkm
