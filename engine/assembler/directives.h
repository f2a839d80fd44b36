#pragma once

#include <span>
#include <string_view>

namespace zkm {

struct DirectiveInfo {
  std::string_view name;  // With its dot.
  std::string_view operands;
  std::string_view meaning;
};

std::span<const DirectiveInfo> directive_table();

}  // namespace zkm
