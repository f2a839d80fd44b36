#include "compiler/compiler.h"

#include <algorithm>
#include <array>
#include <format>
#include <nlohmann/json.hpp>

#include "compiler/guest_files.h"
#include "compiler/source_map.h"
#include "compiler/tool_messages.h"
#include "compiler/translator.h"
#include "compiler/zig.h"
#include "machine/error.h"
#include "machine/text.h"
#include "toolchain.h"

namespace zkm {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 6> kLevels{"-O0", "-O1", "-O2", "-O3", "-Os", "-Oz"};

// What older C does freely is a warning here, as it was for the compilers that it was written for.
constexpr std::array kLanguageFlags{
    "-O2",
    "-fomit-frame-pointer",
    "-fcommon",
    "-fno-caret-diagnostics",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-function-pointer-types",
    "-Wno-error=return-mismatch",
};

class Build {
 public:
  explicit Build(const Compilation& compilation) : compilation_(compilation) {
    for (const GuestFile& file : guest_files()) {
      const fs::path path = scratch_.write(std::format("zkm/{}", file.name), file.content);
      if (path.extension() == ".o") guest_objects_.push_back(path);
    }
  }

  Executable run() && {
    const std::vector<std::string> clang = clang_arguments();
    std::vector<std::string> objects;
    bool compiled = true;
    for (const fs::path& source : compilation_.sources) {
      objects.push_back(scratch_.path() / std::format("{}.o", objects.size()));
      compiled = compile_source(clang, source, objects.back()) && compiled;
    }
    if (compiled) link(objects);
    return std::move(result_);
  }

 private:
  // zig's own Clang, called directly: `zig cc` would add NDEBUG or UBSan by level, and keep
  // every edit in its cache.
  [[nodiscard]] std::vector<std::string> clang_arguments() const {
    std::vector<std::string> arguments{"clang"};
    arguments.insert(arguments.end(), toolchain::kClangFlags.begin(), toolchain::kClangFlags.end());
    arguments.insert(arguments.end(), kLanguageFlags.begin(), kLanguageFlags.end());
    arguments.insert(arguments.end(),
                     {"-isystem", scratch_.path() / "zkm",
                      std::format("-ffile-prefix-map={}=", scratch_.path().string()),
                      "-ivfsoverlay", write_overlay()});
    for (const std::string& flag : compilation_.flags) {
      check_flag(flag);
      arguments.push_back(flag);
    }
    return arguments;
  }

  // Tells Clang to read each buffer in the place, and under the name, of its file.
  [[nodiscard]] fs::path write_overlay() const {
    auto files = nlohmann::json::array();
    for (const auto& [path, text] : compilation_.buffers) {
      const fs::path stand_in = scratch_.write(std::format("buffers/{}", files.size()), text);
      files.push_back({{"type", "file"},
                       {"name", (compilation_.folder / path).lexically_normal().string()},
                       {"external-contents", stand_in.string()}});
    }
    const nlohmann::json overlay{{"version", 0}, {"use-external-names", false}, {"roots", files}};
    return scratch_.write("overlay.json", overlay.dump());
  }

  bool compile_source(std::vector<std::string> arguments, const fs::path& source,
                      const std::string& object) {
    arguments.insert(arguments.end(), {"-c", "-o", object, "-x", "c"});
    // Clang would take such a name for an option or a response file.
    const bool needs_folder = source.string().starts_with('-') || source.string().starts_with('@');
    const fs::path name = needs_folder ? "." / source : source;
    if (fs::exists(compilation_.folder / source)) {
      arguments.push_back(name);
    } else {
      // Clang looks for its input on disk, and only for what that includes among the buffers.
      arguments.insert(arguments.end(), {"-include", name, "/dev/null"});
    }
    const ToolResult clang = run_zig(std::move(arguments), compilation_.folder, scratch_);
    report(clang, parse_clang_messages(clang.output, [&](const std::string& file) {
             const auto buffer = compilation_.buffers.find(shown(file).path);
             if (buffer != compilation_.buffers.end()) return buffer->second;
             return file_content(compilation_.folder / file);
           }));
    return clang.succeeded;
  }

  // The level and -g choose the build of musl, which is the same for every program.
  void link(const std::vector<std::string>& objects) {
    std::vector<std::string> arguments{"cc",
                                       "-target",
                                       "riscv32-linux-musl",
                                       std::format("-mcpu={}", toolchain::kZigCpu),
                                       "-O2",
                                       "-g",
                                       "-T",
                                       "zkm/program.ld",
                                       "-o",
                                       "program.elf"};
    arguments.insert(arguments.end(), objects.begin(), objects.end());
    arguments.insert(arguments.end(), guest_objects_.begin(), guest_objects_.end());
    const ToolResult linker = run_zig(std::move(arguments), scratch_.path(), scratch_);

    std::vector<Diagnostic> diagnostics = parse_linker_messages(linker.output);
    for (Diagnostic& diagnostic : diagnostics) {
      if (shown(diagnostic.file).library) diagnostic = {.message = diagnostic.message};
    }
    report(linker, std::move(diagnostics));
    if (!linker.succeeded) return;
    const std::string elf = file_content(scratch_.path() / "program.elf");
    result_.elf.assign(elf.begin(), elf.end());
  }

  [[nodiscard]] DebugInfo::File shown(std::string_view path) const {
    if (path.starts_with(scratch_.path().native()))
      path.remove_prefix(scratch_.path().native().size());
    return classify_source(path, compilation_.folder);
  }

  void report(const ToolResult& tool, std::vector<Diagnostic> diagnostics) {
    const bool explained =
        std::ranges::contains(diagnostics, Severity::kError, &Diagnostic::severity);
    if (!tool.succeeded && !explained)
      diagnostics.push_back({.message = "the C compiler failed: " + tool.output});
    for (Diagnostic& diagnostic : diagnostics) {
      diagnostic.file = shown(diagnostic.file).path;
      result_.diagnostics.push_back(std::move(diagnostic));
    }
  }

  const Compilation& compilation_;
  ScratchFolder scratch_;
  std::vector<std::string> guest_objects_;
  Executable result_;
};

}  // namespace

void check_flag(const std::string& flag) {
  const bool has_value = flag.size() > 2 && (flag.starts_with("-D") || flag.starts_with("-I"));
  if ((has_value && !flag.contains('\0')) || std::ranges::contains(kLevels, flag)) return;
  throw InputError(
      std::format("{} is not a flag that zkm takes; write -O0 to -O3, -Os, -Oz, "
                  "-DNAME=VALUE or -IFOLDER",
                  quote(flag)));
}

Executable compile_to_elf(const Compilation& compilation) { return Build(compilation).run(); }

BuildResult compile(const Compilation& compilation) {
  auto [elf, diagnostics] = compile_to_elf(compilation);
  BuildResult result{.diagnostics = std::move(diagnostics)};
  if (!elf.empty()) result.program = translate_elf(elf, compilation.folder);
  return result;
}

}  // namespace zkm
