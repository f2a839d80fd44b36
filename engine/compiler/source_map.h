#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "compiler/line_table.h"

namespace zkm {

// The symbols and source lines of the executables that make up one program.
class SourceMap {
 public:
  // Files within `folder`, or with a relative path, are the user's.
  explicit SourceMap(std::filesystem::path folder) : folder_(std::move(folder)) {}

  // Code must be added by ascending address. `shift` is how far it has moved.
  void add(const Elf& elf, Word shift, const std::string& name_prefix);
  void add_function(Symbol function) { debug_.code_symbols.push_back(std::move(function)); }

  [[nodiscard]] SourceLine line_at(Address address) const { return lines_.at(address); }
  // Its name, or else the address.
  [[nodiscard]] std::string function_at(Address address) const;
  // The files and the symbols.
  [[nodiscard]] const DebugInfo& debug() const { return debug_; }

 private:
  std::uint32_t number_file(const std::string& path);

  std::filesystem::path folder_;
  DebugInfo debug_;
  LineTable lines_;
  std::map<std::string, std::uint32_t> file_numbers_;
};

// How a source file is shown: the user's relative to `folder`, and a library's without the place
// where the toolchain happens to be.
DebugInfo::File classify_source(const std::filesystem::path& path,
                                const std::filesystem::path& folder);

}  // namespace zkm
