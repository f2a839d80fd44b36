#include "debugger/settings.h"

#include <algorithm>
#include <format>

namespace zkm {
namespace {

std::string name_either(Interface interface, std::string key, std::string_view as_argument,
                        std::string_view as_json) {
  if (interface == Interface::kStudio) return std::format(R"("{}": {} in zkm.json)", key, as_json);
  std::ranges::replace(key, '_', '-');
  return std::format("--{} {}", key, as_argument);
}

}  // namespace

std::string name_setting(Interface interface, std::string_view key, std::string_view value) {
  return name_either(interface, std::string(key), value, std::format("\"{}\"", value));
}

std::string name_setting(Interface interface, std::string_view key, std::uint64_t value) {
  return name_either(interface, std::string(key), std::to_string(value), std::to_string(value));
}

}  // namespace zkm
