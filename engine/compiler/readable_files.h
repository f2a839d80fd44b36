#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "compiler/compiler.h"
#include "compiler/scratch_folder.h"

namespace zkm {

// All that Clang may read, given to it as a virtual file system with nothing behind it. A project
// may come from the verifier, and must not compile the prover's other files into the statement.
// Every path here is absolute.
class ReadableFiles {
 public:
  // A lone source may lie in a vast folder, so only this many of its nearest entries count.
  static constexpr std::size_t kMaxEntries = 20'000;

  // The files in `folders`, but for hidden folders and links that lead out of them all.
  explicit ReadableFiles(const std::vector<std::filesystem::path>& folders);

  // Shows `content` under `name`.
  void add_file(const std::filesystem::path& name, const std::filesystem::path& content);
  // Shows each in the place of its file within `folder`, by way of a copy in `scratch`.
  void add_buffers(const std::filesystem::path& folder, const Buffers& buffers,
                   const ScratchFolder& scratch);
  // One of zkm's or the toolchain's, whose links need no check.
  void add_trusted_folder(const std::filesystem::path& folder);

  // Empty if `name` is not readable.
  [[nodiscard]] std::string content_of(const std::filesystem::path& name) const;
  // For -ivfsoverlay.
  [[nodiscard]] std::string overlay() const;

 private:
  void scan(const std::filesystem::path& root);
  [[nodiscard]] bool is_granted(const std::filesystem::path& real_path) const;

  std::vector<std::filesystem::path> granted_;
  std::set<std::string> scanned_;
  std::map<std::string, std::map<std::string, std::string>> files_by_folder_;
  std::vector<std::string> trusted_;
};

}  // namespace zkm
