#include "service/studio/catalogue.h"

#include <algorithm>
#include <cstdlib>
#include <format>

#include "service/installation.h"
#include "service/names.h"
#include "service/studio/workspace.h"

namespace zkm {
namespace {

namespace fs = std::filesystem;

fs::path home_folder() {
  const char* home = std::getenv("HOME");
  if (home == nullptr) throw InputError("HOME is not set");
  return home;
}

fs::path copies_folder() { return studio_home() / "examples"; }

std::optional<messages::EntryKind> kind_of(const fs::path& path) {
  std::error_code unreadable;
  if (fs::exists(path / kManifestName, unreadable)) return messages::EntryKind::kProject;
  if (fs::is_directory(path, unreadable)) return messages::EntryKind::kFolder;
  if (extension_of(path) == ".c" || extension_of(path) == ".zkasm")
    return messages::EntryKind::kSource;
  return std::nullopt;
}

// The originals may have been installed read-only.
void copy_writable(const fs::path& from, const fs::path& to) {
  fs::create_directories(to);
  for (const auto& entry : fs::directory_iterator(from)) {
    const fs::path copy = to / entry.path().filename();
    if (entry.is_directory()) {
      copy_writable(entry, copy);
    } else {
      fs::copy_file(entry, copy);
      fs::permissions(copy, fs::perms::owner_write, fs::perm_options::add);
    }
  }
}

}  // namespace

fs::path studio_home() {
  const char* chosen = std::getenv("ZKM_HOME");
  return chosen ? fs::path(chosen) : home_folder() / "ZKM Studio";
}

std::vector<messages::Example> list_examples() {
  std::vector<messages::Example> examples;
  for (const messages::FolderEntry& entry : browse(examples_folder()).entries) {
    if (const auto manifest = try_manifest(entry.path)) {
      examples.push_back({entry.name, manifest->description});
    }
  }
  return examples;
}

fs::path copy_of_example(const std::string& name) {
  if (!std::ranges::contains(list_examples(), name, &messages::Example::name)) {
    throw InputError("there is no example named '" + name + "'");
  }
  fs::path copy = copies_folder() / name;
  // Under another name until it is whole, so that half a copy never passes for the user's own.
  const fs::path draft = copies_folder() / (".zkm-" + random_name());
  try {
    if (fs::exists(copy)) return copy;
    copy_writable(examples_folder() / name, draft);
    fs::rename(draft, copy);
  } catch (const fs::filesystem_error& error) {
    std::error_code ignored;
    fs::remove_all(draft, ignored);
    if (fs::exists(copy, ignored)) return copy;  // Another window was quicker.
    throw InputError(std::format("cannot copy the example to {}: {}; ZKM_HOME names another place",
                                 copy.string(), error.code().message()));
  }
  return copy;
}

messages::Folder browse(const std::optional<std::string>& path) {
  const fs::path asked = path ? fs::path(*path) : home_folder();
  try {
    const fs::path folder = fs::canonical(asked);
    messages::Folder result{.path = folder};
    if (folder.has_relative_path()) result.parent = folder.parent_path();
    for (const auto& entry : fs::directory_iterator(folder)) {
      const std::string name = entry.path().filename();
      const auto kind = kind_of(entry);
      if (kind && !name.starts_with('.')) result.entries.push_back({name, entry.path(), *kind});
    }
    std::ranges::sort(result.entries, {}, &messages::FolderEntry::name);
    return result;
  } catch (const fs::filesystem_error& error) {
    throw InputError(std::format("cannot open {}: {}", asked.string(), error.code().message()));
  }
}

}  // namespace zkm
