#pragma once

#include <filesystem>

// The running program is bin/zkm, in a folder that also holds app/, examples/ and include/.
namespace zkm {

std::filesystem::path executable_path();
std::filesystem::path app_folder();
std::filesystem::path examples_folder();
// The one with zkm_oracle.h.
std::filesystem::path include_folder();

}  // namespace zkm
