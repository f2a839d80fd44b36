#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "compiler/compiler.h"
#include "project/manifest.h"

namespace zkm {

// What the command line adds to zkm.json, or sets in its place. Paths start at the working folder.
struct Overrides {
  std::vector<std::filesystem::path> sources;
  std::vector<std::string> flags;  // Such as "-O0", "-DSIZE=9" and "-Iinclude".
  StatementSettings statement;
};

// A program with its settings, as the command line and the studio both see it. Every member throws
// InputError for what it cannot use. No path in zkm.json leads out of the project's folder.
class Project {
 public:
  // `program` is a .c, .zkasm or .zkx file, a static RV32 ELF, or a zkm.json or its folder.
  // A buffer may stand in for any file: a source, a header, an input or zkm.json itself.
  explicit Project(const std::filesystem::path& program, Overrides overrides = {},
                   Buffers buffers = {});

  // Absolute. The paths in diagnostics and debug information are relative to it.
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  // Without the overrides. A lone file gets one that names it as the only source.
  [[nodiscard]] const Manifest& manifest() const { return manifest_; }
  [[nodiscard]] const Buffers& buffers() const { return buffers_; }
  // A file within the project, or its buffer.
  [[nodiscard]] Bytes read(const std::filesystem::path& path) const;

  [[nodiscard]] BuildResult build() const;
  // Validated, but for the protocol's name, which engine/proof knows.
  [[nodiscard]] Statement statement(const Program& program) const;
  // The witness of that name or else the default, which is empty if there is none. Change any of
  // its parts, then pass it to `load_witness`.
  [[nodiscard]] WitnessSource witness(const std::optional<std::string>& name = {}) const;

 private:
  // These take paths within the project.
  [[nodiscard]] bool has(const std::filesystem::path& path) const;
  [[nodiscard]] std::filesystem::path confined(const std::filesystem::path& path) const;
  [[nodiscard]] Content locate(const Content& content) const;

  [[nodiscard]] BuildResult compile_sources() const;
  [[nodiscard]] BuildResult assemble_source() const;

  std::filesystem::path folder_;
  bool is_lone_file_ = false;
  Manifest manifest_;
  Overrides overrides_;
  Buffers buffers_;
};

}  // namespace zkm
