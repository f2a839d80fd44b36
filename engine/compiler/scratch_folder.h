#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace zkm {

// A new folder that only this user can read, and that goes when this does.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  // Makes the folders on the way, and returns the file's whole path. Throws InputError.
  std::filesystem::path write(const std::string& name, std::string_view content) const;

 private:
  std::filesystem::path path_;
};

// Empty if it cannot be read.
std::string file_content(const std::filesystem::path& path);

}  // namespace zkm
