#pragma once

#include <filesystem>

// The running program is bin/zkm, in a folder that also holds app/ and examples/.
namespace zkm {

std::filesystem::path executable_path();
std::filesystem::path app_folder();
std::filesystem::path examples_folder();

}  // namespace zkm
