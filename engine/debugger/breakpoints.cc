#include "debugger/breakpoints.h"

#include <set>

namespace zkm {

std::vector<std::optional<std::uint32_t>> Breakpoints::set(
    std::span<const Location> lines, std::span<const CodeIndex> instructions) {
  std::vector<std::optional<std::uint32_t>> placed;
  std::set<std::pair<std::uint32_t, std::uint32_t>> marked;
  for (const Location& location : lines) {
    const auto found = map_.next_line_with_code(location);
    if (found) marked.emplace(found->file, found->line);
    placed.push_back(found.transform([](SourceLine line) { return line.line; }));
  }
  for (CodeIndex index = 0; index < kinds_.size(); ++index) {
    const auto [file, line] = map_[index].line;
    kinds_[index] = marked.contains({file, line}) ? Kind::kLine : Kind::kNone;
  }
  for (const CodeIndex index : instructions) {
    if (index < kinds_.size()) kinds_[index] = Kind::kInstruction;
  }
  return placed;
}

}  // namespace zkm
