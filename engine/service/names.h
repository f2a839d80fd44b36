#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace zkm {

// The inverse of `to_hex`.
std::vector<std::uint8_t> unhex(std::string_view digits);

// 128 bits from the operating system, in hex.
std::string random_name();
// SHA-256, in hex.
std::string fingerprint(std::span<const std::uint8_t> bytes);

}  // namespace zkm
