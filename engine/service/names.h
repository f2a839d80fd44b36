#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace zkm {

// 128 bits from the operating system, in hex.
std::string random_name();
// SHA-256, in hex.
std::string fingerprint(std::span<const std::uint8_t> bytes);

}  // namespace zkm
