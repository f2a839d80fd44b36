#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "rpc/messages.h"

// What there is to open: the examples, and the user's folders.
namespace zkm {

// Where the studio keeps what belongs to the user but to no project of hers.
std::filesystem::path studio_home();

std::vector<messages::Example> list_examples();
// The folder of the user's own copy, which is made once and then left to her.
std::filesystem::path copy_of_example(const std::string& name);

// Names only: no file is read until its project has been opened.
messages::Folder browse(const std::optional<std::string>& path);

}  // namespace zkm
