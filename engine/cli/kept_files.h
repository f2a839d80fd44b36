#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "machine/word.h"

namespace zkm::cli {

// Saves in `folder` each file of `after` that `before` lacks or has otherwise. The program chose
// the names, so none may lead out through a link, or replace a file that the run did not start
// with. Throws InputError, before it writes any.
void keep_written_files(const std::filesystem::path& folder,
                        const std::map<std::string, Bytes>& before,
                        const std::map<std::string, Bytes>& after);

}  // namespace zkm::cli
