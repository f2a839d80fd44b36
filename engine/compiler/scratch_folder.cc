#include "compiler/scratch_folder.h"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <format>
#include <fstream>
#include <sstream>

#include "machine/error.h"

namespace zkm {

ScratchFolder::ScratchFolder() {
  std::string name = std::filesystem::temp_directory_path() / "zkm-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw InputError(std::format("cannot make the folder {}: {}", name, std::strerror(errno)));
  }
  path_ = std::filesystem::canonical(name);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(const std::string& name,
                                           std::string_view content) const {
  std::filesystem::path file = path_ / name;
  std::filesystem::create_directories(file.parent_path());
  if (!(std::ofstream(file, std::ios::binary) << content << std::flush)) {
    throw InputError(std::format("cannot write {}: {}", file.string(), std::strerror(errno)));
  }
  return file;
}

std::string file_content(const std::filesystem::path& path) {
  std::ostringstream content;
  content << std::ifstream(path, std::ios::binary).rdbuf();
  return std::move(content).str();
}

}  // namespace zkm
