#pragma once

#include "compiler/scratch_folder.h"
#include "project/project.h"
#include "service/oracles/wire.h"

namespace zkm {

// The libraries of oracles for one run, none of which has been loaded. A C source is built for this
// machine. Every member throws InputError.
class OracleLibraries {
 public:
  // The project's own are copied, so that what gets loaded is what has been hashed.
  explicit OracleLibraries(const Project& project);
  // One that the user has named herself, and so trusts.
  void add_given(const std::filesystem::path& path);

  // Of the project's own libraries.
  [[nodiscard]] std::vector<std::string> names() const;
  [[nodiscard]] const std::string& digest() const { return digest_; }

  // Trust is kept outside the project, for its folder and this digest alone.
  enum class Trust : std::uint8_t { kNeverGiven, kGivenToOthers, kGiven };
  [[nodiscard]] Trust trust() const;
  void give_trust() const;

  // To link while this object lasts. The project's own must have been trusted.
  [[nodiscard]] std::vector<LibraryFile> files() const;

 private:
  [[nodiscard]] std::filesystem::path trust_file() const;
  LibraryFile keep(const std::string& name, const Bytes& library);

  ScratchFolder scratch_;
  std::filesystem::path folder_;
  std::vector<LibraryFile> own_;
  std::vector<LibraryFile> given_;
  std::string digest_;
};

}  // namespace zkm
