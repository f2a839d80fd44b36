#include "machine/diagnostic.h"

#include <array>
#include <format>
#include <utility>

namespace zkm {

std::string to_string(const Diagnostic& diagnostic) {
  static constexpr std::array kSeverities{"error", "warning", "note"};
  std::string place = diagnostic.file;
  if (diagnostic.line != 0) place += std::format(":{}", diagnostic.line);
  if (diagnostic.column != 0) place += std::format(":{}", diagnostic.column);
  return std::format("{}{}{}: {}", place, place.empty() ? "" : ": ",
                     kSeverities[std::to_underlying(diagnostic.severity)], diagnostic.message);
}

}  // namespace zkm
