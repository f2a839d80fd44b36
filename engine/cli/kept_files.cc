#include "cli/kept_files.h"

#include <format>

#include "cli/terminal.h"
#include "machine/error.h"
#include "project/content.h"

namespace zkm::cli {

void keep_written_files(const std::filesystem::path& folder,
                        const std::map<std::string, Bytes>& before,
                        const std::map<std::string, Bytes>& after) {
  namespace fs = std::filesystem;
  fs::create_directories(folder);
  std::map<fs::path, const Bytes*> written;
  for (const auto& [name, content] : after) {
    const auto original = before.find(name);
    if (original != before.end() && original->second == content) continue;

    const fs::path path = folder / name;
    if (fs::is_symlink(path) || !is_within(path, fs::canonical(folder))) {
      throw InputError(std::format("cannot keep {}: a link is in the way", path.string()));
    }
    if (fs::exists(path)) {
      const Bytes present = read_file(path);
      if (present == content) continue;
      if (original == before.end() || present != original->second) {
        throw InputError(
            std::format("cannot keep {}: another file has that name; give --keep an empty folder",
                        path.string()));
      }
    }
    written[path] = &content;
  }
  for (const auto& [path, content] : written) {
    fs::create_directories(path.parent_path());
    write_file(path, std::string(content->begin(), content->end()));
    say("kept " + path.string());
  }
}

}  // namespace zkm::cli
