#include "machine/system/file_system.h"

#include <algorithm>
#include <ranges>
#include <vector>

#include "guest/system_calls.h"
#include "machine/system/failure.h"

namespace zkm::system {

FileSystem::FileSystem(std::map<std::string, Bytes> files) {
  add("", true, {});
  for (auto& [name, content] : files) {
    const std::string path = '/' + name;
    for (std::size_t slash = 0; (slash = path.find('/', slash + 1)) != std::string::npos;) {
      add(path.substr(0, slash), true, {});
    }
    add(path, false, std::move(content));
  }
  max_nodes_ = nodes_.size() + kMaxAddedNodes;
}

void FileSystem::add(const std::string& path, bool is_folder, Bytes content) {
  nodes_.try_emplace(path, std::make_shared<Node>(++last_inode_, is_folder, std::move(content)));
}

std::string FileSystem::resolve(std::string folder, std::string_view name) const {
  require(!name.empty(), Failure::kNoEntry);
  std::string path = name.starts_with('/') ? "" : std::move(folder);
  for (const auto piece : std::views::split(name, '/')) {
    const std::string_view part(piece);
    // A slash at the end may follow the name of a folder that is still to be made.
    if (!part.empty() || exists(path)) require(at(path)->is_folder, Failure::kNotFolder);
    require(part.size() <= kMaxNameBytes, Failure::kNameTooLong);
    if (part == "..") {
      if (!path.empty()) path.resize(path.rfind('/'));
    } else if (!part.empty() && part != ".") {
      path.append("/").append(part);
    }
  }
  require(path.size() < kMaxPathBytes, Failure::kNameTooLong);
  return path;
}

const std::shared_ptr<Node>& FileSystem::at(const std::string& path) const {
  const auto found = nodes_.find(path);
  require(found != nodes_.end(), Failure::kNoEntry);
  return found->second;
}

std::optional<std::string> FileSystem::next_name(const std::string& folder,
                                                 const std::string& previous) const {
  const std::string prefix = folder + '/';
  for (auto next = nodes_.upper_bound(prefix + previous);
       next != nodes_.end() && next->first.starts_with(prefix); ++next) {
    if (next->first.rfind('/') == folder.size()) return next->first.substr(prefix.size());
  }
  return std::nullopt;
}

std::map<std::string, Bytes> FileSystem::contents() const {
  std::map<std::string, Bytes> files;
  for (const auto& [path, node] : nodes_) {
    if (!node->is_folder) files[path.substr(1)] = node->content;
  }
  return files;
}

void FileSystem::create(const std::string& path, bool is_folder) {
  require(!exists(path), Failure::kExists);
  require(nodes_.size() < max_nodes_, Failure::kNoSpace);
  add(path, is_folder, {});
}

void FileSystem::remove(const std::string& path, bool is_folder) {
  const auto& node = at(path);
  require(node->is_folder == is_folder, is_folder ? Failure::kNotFolder : Failure::kIsFolder);
  require(!path.empty(), Failure::kBusy);
  require(!next_name(path, ""), Failure::kNotEmpty);
  const bool is_open = node.use_count() > 1;
  if (!is_open) resize(*node, 0);
  nodes_.erase(path);
}

void FileSystem::rename(const std::string& from, const std::string& to) {
  const bool is_folder = at(from)->is_folder;
  if (from == to) return;
  require(!to.starts_with(from + '/'), Failure::kInvalid);
  if (exists(to)) remove(to, is_folder);

  std::vector<std::string> moving{from};
  for (auto inside = nodes_.lower_bound(from + '/');
       inside != nodes_.end() && inside->first.starts_with(from + '/'); ++inside) {
    require(inside->first.size() - from.size() + to.size() < kMaxPathBytes, Failure::kNameTooLong);
    moving.push_back(inside->first);
  }
  for (const std::string& path : moving) {
    auto entry = nodes_.extract(path);
    entry.key() = to + path.substr(from.size());
    nodes_.insert(std::move(entry));
  }
}

void FileSystem::resize(Node& file, std::size_t size) {
  const std::size_t most = file.content.size() + spare_bytes_;
  require(size <= most, Failure::kNoSpace);
  spare_bytes_ = most - size;
  file.content.resize(size);
  if (size < file.content.capacity() / 4) file.content.shrink_to_fit();
}

}  // namespace zkm::system
