#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

namespace zkm {

// Whatever fails, the power included, `file` holds either its old contents or all of the new.
// It keeps its permissions, and missing folders are made. Throws InputError.
void write_atomically(const std::filesystem::path& file, std::span<const std::uint8_t> contents);

}  // namespace zkm
