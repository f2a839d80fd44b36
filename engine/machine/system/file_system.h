#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "machine/word.h"

namespace zkm::system {

struct Node {
  Word inode = 0;
  bool is_folder = false;
  Bytes content;
};

// The files that a program sees: the witness folder as the root, in memory, with its own changes.
// A path here is what `resolve` returns. What Linux would refuse throws a Failure.
class FileSystem {
 public:
  // What a program may add to the witness.
  static constexpr std::size_t kMaxAddedBytes = 64U << 20;
  static constexpr std::size_t kMaxAddedNodes = 10'000;
  static constexpr std::size_t kMaxPathBytes = 4096;

  explicit FileSystem(std::map<std::string, Bytes> files);

  // `name` as seen from `folder`, in the form "/a/b", or "" for the root. Nothing is above the
  // root.
  [[nodiscard]] std::string resolve(std::string folder, std::string_view name) const;

  [[nodiscard]] bool exists(const std::string& path) const { return nodes_.contains(path); }
  [[nodiscard]] const std::shared_ptr<Node>& at(const std::string& path) const;
  // The name in `folder` that follows `previous` in alphabetical order.
  [[nodiscard]] std::optional<std::string> next_name(const std::string& folder,
                                                     const std::string& previous) const;

  // In the form that the constructor takes.
  [[nodiscard]] std::map<std::string, Bytes> contents() const;

  void create(const std::string& path, bool is_folder);
  void remove(const std::string& path, bool is_folder);
  void rename(const std::string& from, const std::string& to);
  void resize(Node& file, std::size_t size);

 private:
  void add(const std::string& path, bool is_folder, Bytes content);

  std::map<std::string, std::shared_ptr<Node>> nodes_;
  Word last_inode_ = 0;
  std::size_t max_nodes_ = 0;
  std::size_t spare_bytes_ = kMaxAddedBytes;
};

}  // namespace zkm::system
