#pragma once

#include <optional>
#include <span>
#include <vector>

#include "debugger/trail.h"

namespace zkm {

class Breakpoints {
 public:
  // `map` must outlive it.
  explicit Breakpoints(const SiteMap& map) : map_(map), kinds_(map.size()) {}

  // Replaces them all. Returns where each of `lines` went: the next line with code, if any has.
  std::vector<std::optional<std::uint32_t>> set(std::span<const Location> lines,
                                                std::span<const CodeIndex> instructions);

  // An optimiser scatters a line's instructions, so its breakpoint is wherever the run enters it.
  [[nodiscard]] bool hit(const Trail& trail) const {
    const Kind kind = kinds_[trail.site()];
    return kind == Kind::kInstruction || (kind == Kind::kLine && trail.starts_line());
  }

 private:
  enum class Kind : std::uint8_t { kNone, kLine, kInstruction };

  const SiteMap& map_;
  std::vector<Kind> kinds_;  // By CodeIndex.
};

}  // namespace zkm
