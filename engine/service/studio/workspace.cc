#include "service/studio/workspace.h"

#include <algorithm>
#include <format>
#include <mutex>

#include "machine/text.h"
#include "project/project.h"
#include "rpc/rpc.h"
#include "service/names.h"
#include "service/studio/atomic_write.h"

namespace zkm {

namespace fs = std::filesystem;

Workspace::Workspace(const fs::path& program) {
  std::error_code error;
  program_ = fs::canonical(program, error);
  if (error) throw InputError(std::format("cannot open {}: {}", program.string(), error.message()));
  if (program_.filename() == kManifestName) program_ = program_.parent_path();
  folder_ = fs::is_directory(program_) ? program_ : program_.parent_path();
}

messages::Project Workspace::describe() const {
  messages::Project project{.name = program_.filename(), .path = program_, .files = list_files()};
  if (const auto manifest = try_manifest(program_)) {
    if (!manifest->sources.empty()) project.main_file = manifest->sources[0].lexically_normal();
    for (const WitnessSource& witness : manifest->witnesses) {
      project.witnesses.push_back(witness.name);
    }
  }
  return project;
}

messages::FileContents Workspace::read(const std::string& path) const {
  Bytes contents = read_file(resolve(path));
  std::string version = fingerprint(contents);
  return {std::move(contents), std::move(version)};
}

std::string Workspace::write(const std::string& path, std::span<const std::uint8_t> contents,
                             const std::optional<std::string>& replaces) const {
  const fs::path file = resolve(path);
  std::string version = fingerprint(contents);

  // Two windows may have one project open.
  static std::mutex writing;
  const std::scoped_lock lock(writing);
  if (fs::exists(file)) {
    const std::string on_disk = fingerprint(read_file(file));
    if (on_disk == version) return version;
    if (on_disk != replaces) {
      throw rpc::Failure(messages::ErrorKind::kConflict,
                         path + (replaces ? " has changed on disk" : " exists already"));
    }
  }
  write_atomically(file, contents);
  return version;
}

fs::path Workspace::resolve(const std::string& path) const {
  std::error_code error;
  // Made normal first, or a ".." after a missing folder would hide a link from weakly_canonical.
  fs::path file = fs::weakly_canonical((folder_ / path).lexically_normal(), error);
  if (error) throw InputError(std::format("cannot open {}: {}", path, error.message()));
  if (path.contains('\0') || std::ranges::mismatch(folder_, file).in1 != folder_.end()) {
    throw InputError(quote(path) + " is outside the open project");
  }
  if (fs::exists(file) && !fs::is_regular_file(file)) throw InputError(path + " is not a file");
  return file;
}

std::vector<std::string> Workspace::list_files() const {
  if (is_single_file()) return {program_.filename()};

  std::vector<std::string> files;
  std::size_t seen = 0;
  fs::recursive_directory_iterator entry(folder_, fs::directory_options::skip_permission_denied);
  for (; entry != fs::end(entry); ++entry) {
    if (++seen > kMaxProjectEntries) {
      throw InputError(std::format("{} holds more than {} files; open one project's own folder",
                                   folder_.string(), kMaxProjectEntries));
    }
    std::error_code broken_link;
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(broken_link)) {
      files.push_back(entry->path().lexically_relative(folder_).generic_string());
    }
  }
  std::ranges::sort(files);
  return files;
}

std::optional<Manifest> try_manifest(const fs::path& program) try {
  return Project(program).manifest();
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace zkm
