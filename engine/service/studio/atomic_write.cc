#include "service/studio/atomic_write.h"

#include <unistd.h>

#include <cstdio>
#include <format>
#include <memory>

#include "machine/error.h"
#include "service/names.h"

namespace zkm {
namespace {

namespace fs = std::filesystem;

void check(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

}  // namespace

void write_atomically(const fs::path& file, std::span<const std::uint8_t> contents) {
  const fs::path draft = file.parent_path() / (".zkm-" + random_name());
  try {
    const bool replacing = fs::exists(file);
    // Renaming would replace even a file that its owner has protected.
    if (replacing) check(access(file.c_str(), W_OK) == 0);
    fs::create_directories(file.parent_path());

    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> out(std::fopen(draft.c_str(), "wbx"),
                                                              std::fclose);
    check(out != nullptr);
    if (replacing) fs::permissions(draft, fs::status(file).permissions());
    check(std::fwrite(contents.data(), 1, contents.size(), out.get()) == contents.size());
    check(std::fflush(out.get()) == 0 && fsync(fileno(out.get())) == 0);
    fs::rename(draft, file);
  } catch (const std::system_error& error) {
    std::error_code never_made;
    fs::remove(draft, never_made);
    throw InputError(std::format("cannot save {}: {}", file.string(), error.code().message()));
  }
}

}  // namespace zkm
