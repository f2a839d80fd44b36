#include "compiler/host_library.h"

#include <format>

#include "compiler/readable_files.h"
#include "compiler/zig.h"
#include "machine/error.h"
#include "toolchain.h"

namespace zkm {
namespace {

namespace fs = std::filesystem;

// Named in full, or zig would look for the system's own compiler and headers.
#ifdef __APPLE__
constexpr const char* kTarget = "native-macos";
#else
constexpr const char* kTarget = "native-linux-gnu.2.28";
#endif

}  // namespace

Bytes build_host_library(const fs::path& folder, const fs::path& source, const Buffers& buffers,
                         const fs::path& include_folder) {
  const ScratchFolder scratch;
  const fs::path include = fs::canonical(include_folder);
  ReadableFiles readable({folder});
  readable.add_trusted_folder(include);
  readable.add_trusted_folder(toolchain::kZigLibrary);
  readable.add_buffers(folder, buffers, scratch);

  const fs::path library = scratch.path() / "library.so";
  const ToolResult zig =
      run_zig({"cc", "-target", kTarget, "-mcpu=baseline", "-shared", "-fPIC", "-O2", "-s",
               "-UNDEBUG", "-isystem", include, "-ivfsoverlay",
               scratch.write("overlay.json", readable.overlay()), "-o", library, "." / source},
              folder, scratch);
  if (!zig.succeeded) {
    const std::string_view messages = zig.output;
    throw InputError(std::format("{} does not build:\n{}", source.string(),
                                 messages.substr(0, messages.find_last_not_of('\n') + 1)));
  }
  const std::string content = file_content(library);
  return {content.begin(), content.end()};
}

}  // namespace zkm
