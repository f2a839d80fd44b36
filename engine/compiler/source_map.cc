#include "compiler/source_map.h"

#include <algorithm>
#include <format>

#include "compiler/inlined_calls.h"

namespace zkm {

DebugInfo::File classify_source(const std::filesystem::path& path,
                                const std::filesystem::path& folder) {
  constexpr std::string_view kToolchain = "/lib/zig/";
  const std::filesystem::path normal = path.lexically_normal();
  const std::string name = normal.generic_string();
  if (const auto at = name.rfind(kToolchain); at != std::string::npos) {
    return {"/" + name.substr(at + kToolchain.size()), true};
  }
  if (normal.is_relative()) return {name, false};
  const std::filesystem::path within = normal.lexically_relative(folder);
  if (within.empty() || *within.begin() == "..") return {name, true};
  return {within.generic_string(), false};
}

std::uint32_t SourceMap::number_file(const std::string& path) {
  DebugInfo::File file = classify_source(path, folder_);
  const auto [numbered, is_new] = file_numbers_.try_emplace(file.path, debug_.files.size());
  if (is_new) debug_.files.push_back(std::move(file));
  return numbered->second;
}

void SourceMap::add(const Elf& elf, Word shift, const std::string& name_prefix) {
  for (const Symbol& function : elf.functions) {
    add_function({name_prefix + function.name, function.address + shift, function.size});
  }
  debug_.data_symbols.insert(debug_.data_symbols.end(), elf.variables.begin(), elf.variables.end());

  const LineTable table = read_line_table(elf);
  std::vector<std::uint32_t> numbers;
  numbers.reserve(table.files.size());
  for (const std::string& path : table.files) numbers.push_back(number_file(path));
  for (const auto& [address, source] : table.rows) {
    if (address < elf.code.front().address || address >= elf.code.back().end()) continue;
    const SourceLine line =
        source.line == 0 ? SourceLine{} : SourceLine{numbers[source.file], source.line};
    lines_.rows.push_back({address + shift, line});
  }
  lines_.rows.push_back({.address = elf.code.back().end() + shift});

  const auto number = [this](const std::string& path) { return number_file(path); };
  for (InlinedCall& call : read_inlined_calls(elf, number)) {
    call.function.insert(0, name_prefix);
    for (Range& range : call.code) range = {range.first + shift, range.last + shift};
    debug_.inlined_calls.push_back(std::move(call));
  }
}

std::string SourceMap::function_at(Address address) const {
  const auto& functions = debug_.code_symbols;
  const auto after = std::ranges::upper_bound(functions, address, {}, &Symbol::address);
  if (after == functions.begin()) return std::format("the code at {:#x}", address);
  return std::prev(after)->name;
}

}  // namespace zkm
