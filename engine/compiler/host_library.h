#pragma once

#include "compiler/compiler.h"

namespace zkm {

// Builds a C source in `folder` as a shared library for this machine, without running any of it.
// It sees the C library, the files of `folder` and the headers in `include_folder`. The same text
// gives the same bytes. Throws InputError, with the compiler's messages.
Bytes build_host_library(const std::filesystem::path& folder, const std::filesystem::path& source,
                         const Buffers& buffers, const std::filesystem::path& include_folder);

}  // namespace zkm
