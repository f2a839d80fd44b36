#include "compiler/readable_files.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <queue>

namespace zkm {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

// Without dots, or a separator at the end.
fs::path normal(const fs::path& path) { return (path / "").lexically_normal().parent_path(); }

// The overlay is Unicode, and a name that was mended to fit would be another file's.
bool is_unicode(const std::string& text) {
  const auto mended = [&](auto how) { return json(text).dump(-1, ' ', false, how); };
  return mended(json::error_handler_t::ignore) == mended(json::error_handler_t::replace);
}

}  // namespace

ReadableFiles::ReadableFiles(const std::vector<fs::path>& folders) {
  for (const fs::path& folder : folders) {
    std::error_code missing;
    if (fs::is_directory(folder, missing)) granted_.push_back(fs::canonical(folder));
  }
  for (const fs::path& folder : folders) scan(normal(folder));
}

bool ReadableFiles::is_granted(const fs::path& real_path) const {
  return std::ranges::any_of(granted_, [&](const fs::path& folder) {
    return std::ranges::mismatch(folder, real_path).in1 == folder.end();
  });
}

// Breadth first, which also ends a cycle of links.
void ReadableFiles::scan(const fs::path& root) {
  std::error_code error;
  const auto leads_out = [&](const fs::path& path) {
    return !is_granted(fs::canonical(path, error));
  };
  std::size_t entries = 0;
  for (std::queue<fs::path> folders({root}); !folders.empty(); folders.pop()) {
    const fs::path& folder = folders.front();
    if (scanned_.contains(folder) || leads_out(folder)) continue;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
      if (++entries > kMaxEntries) return;
      if (entry.is_symlink(error) && leads_out(entry)) continue;
      const std::string name = entry.path().filename();
      if (entry.is_regular_file(error)) files_by_folder_[folder][name] = entry.path();
      if (entry.is_directory(error) && !name.starts_with('.')) folders.push(entry);
    }
    scanned_.insert(folder);
  }
}

void ReadableFiles::add_file(const fs::path& name, const fs::path& content) {
  const fs::path path = normal(name);
  files_by_folder_[path.parent_path()][path.filename()] = content;
}

void ReadableFiles::add_buffers(const fs::path& folder, const Buffers& buffers,
                                const ScratchFolder& scratch) {
  for (std::size_t count = 0; const auto& [path, text] : buffers) {
    add_file(folder / path, scratch.write("buffers/" + std::to_string(count++), text));
  }
}

void ReadableFiles::add_trusted_folder(const fs::path& folder) {
  trusted_.push_back(normal(folder));
}

std::string ReadableFiles::content_of(const fs::path& name) const {
  const fs::path path = normal(name);
  const auto folder = files_by_folder_.find(path.parent_path());
  if (folder == files_by_folder_.end()) return {};
  const auto file = folder->second.find(path.filename());
  return file == folder->second.end() ? "" : file_content(file->second);
}

std::string ReadableFiles::overlay() const {
  auto roots = json::array();
  for (const std::string& folder : trusted_) {
    roots.push_back({{"type", "directory-remap"}, {"name", folder}, {"external-contents", folder}});
  }
  for (const auto& [folder, files] : files_by_folder_) {
    if (!is_unicode(folder)) continue;
    auto contents = json::array();
    for (const auto& [name, content] : files) {
      if (is_unicode(name))
        contents.push_back({{"type", "file"}, {"name", name}, {"external-contents", content}});
    }
    roots.push_back({{"type", "directory"}, {"name", folder}, {"contents", std::move(contents)}});
  }
  return json{{"version", 0},
              {"use-external-names", false},
              {"redirecting-with", "redirect-only"},
              {"roots", std::move(roots)}}
      .dump();
}

}  // namespace zkm
