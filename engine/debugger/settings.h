#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace zkm {

// Where the user would change a setting.
enum class Interface : std::uint8_t { kCommandLine, kStudio };

// A key of zkm.json with its value, as it is written there or as its flag: `--memory 4096`.
std::string name_setting(Interface interface, std::string_view key, std::string_view value);
std::string name_setting(Interface interface, std::string_view key, std::uint64_t value);

}  // namespace zkm
