#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "project/manifest.h"
#include "rpc/messages.h"

namespace zkm {

inline constexpr std::size_t kMaxProjectEntries = 20'000;

// The files of the open project, and no others. Every member throws InputError for a path that
// leads out of its folder, by name or by link.
class Workspace {
 public:
  // A folder or a single file. Its zkm.json may be missing or broken, since that is edited here.
  explicit Workspace(const std::filesystem::path& program);

  [[nodiscard]] const std::filesystem::path& program() const { return program_; }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] bool is_single_file() const { return program_ != folder_; }

  [[nodiscard]] messages::Project describe() const;
  [[nodiscard]] messages::FileContents read(const std::string& path) const;
  // Replaces the file in one step, and returns its new version. Fails with a conflict if there is
  // a file whose version is not `replaces`.
  std::string write(const std::string& path, std::span<const std::uint8_t> contents,
                    const std::optional<std::string>& replaces) const;

 private:
  [[nodiscard]] std::filesystem::path resolve(const std::string& path) const;
  [[nodiscard]] std::vector<std::string> list_files() const;

  std::filesystem::path program_;
  std::filesystem::path folder_;
};

// Nothing where the project's zkm.json is missing or broken.
std::optional<Manifest> try_manifest(const std::filesystem::path& program);

}  // namespace zkm
