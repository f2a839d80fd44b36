#include "service/oracles/libraries.h"

#include <format>

#include "compiler/host_library.h"
#include "service/installation.h"
#include "service/studio/atomic_write.h"
#include "service/studio/catalogue.h"

namespace zkm {
namespace {

namespace fs = std::filesystem;

Bytes to_bytes(std::string_view text) { return {text.begin(), text.end()}; }

}  // namespace

OracleLibraries::OracleLibraries(const Project& project) : folder_(project.folder()) {
  std::string hashes;
  for (const fs::path& name : project.manifest().oracles) {
    Bytes library = project.read(name);
    if (name.extension() == ".c") {
      library = build_host_library(folder_, name, project.buffers(), include_folder());
    }
    hashes += fingerprint(library);
    own_.push_back(keep(name, library));
  }
  digest_ = fingerprint(to_bytes(hashes));
}

void OracleLibraries::add_given(const fs::path& path) {
  std::error_code error;
  const fs::path whole = fs::canonical(path, error);
  if (error) throw InputError(std::format("cannot load {}: {}", path.string(), error.message()));
  given_.push_back(path.extension() == ".c"
                       ? keep(path, build_host_library(whole.parent_path(), whole.filename(), {},
                                                       include_folder()))
                       : LibraryFile{path, whole});
}

LibraryFile OracleLibraries::keep(const std::string& name, const Bytes& library) {
  return {name, scratch_.write(std::format("{}.so", own_.size() + given_.size()),
                               std::string(library.begin(), library.end()))};
}

std::vector<std::string> OracleLibraries::names() const {
  std::vector<std::string> names;
  names.reserve(own_.size());
  for (const LibraryFile& file : own_) names.push_back(file.name);
  return names;
}

fs::path OracleLibraries::trust_file() const {
  return studio_home() / ".trust" / fingerprint(to_bytes(folder_.native()));
}

OracleLibraries::Trust OracleLibraries::trust() const {
  if (own_.empty()) return Trust::kGiven;
  const std::string trusted = file_content(trust_file());
  if (trusted.empty()) return Trust::kNeverGiven;
  return trusted == digest_ ? Trust::kGiven : Trust::kGivenToOthers;
}

void OracleLibraries::give_trust() const {
  if (!own_.empty()) write_atomically(trust_file(), to_bytes(digest_));
}

std::vector<LibraryFile> OracleLibraries::files() const {
  if (trust() != Trust::kGiven) throw InputError("the project's oracles have not been trusted");
  std::vector<LibraryFile> files = own_;
  files.insert(files.end(), given_.begin(), given_.end());
  return files;
}

}  // namespace zkm
