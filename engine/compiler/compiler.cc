#include "compiler/compiler.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <format>
#include <future>
#include <thread>

#include "compiler/assembly.h"
#include "compiler/elf.h"
#include "compiler/guest_files.h"
#include "compiler/readable_files.h"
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
constexpr std::string_view kSystemInclude = "-isystem";
constexpr const char* kNoInput = "/dev/null";
constexpr std::size_t kMaxAssemblerMessages = 20;

// What older C does freely is a warning here, as it was for the compilers that it was written for.
constexpr std::array kLanguageFlags{
    "-O2",
    "-fomit-frame-pointer",
    "-fcommon",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-function-pointer-types",
    "-Wno-error=return-mismatch",
};

// The project's folder, and then those of -I.
std::vector<fs::path> granted_folders(const Compilation& compilation) {
  std::vector<fs::path> folders{compilation.folder};
  for (const std::string& flag : compilation.flags) {
    check_flag(flag);
    if (flag.starts_with("-I")) folders.push_back(compilation.folder / flag.substr(2));
  }
  return folders;
}

// Calls `work` with each number below `count`, on all cores.
void in_parallel(std::size_t count, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  std::vector<std::future<void>> workers(
      std::min<std::size_t>(count, std::max(1U, std::thread::hardware_concurrency())));
  for (auto& worker : workers) {
    worker = std::async(std::launch::async, [&] {
      for (std::size_t index = next++; index < count; index = next++) work(index);
    });
  }
  for (auto& worker : workers) worker.get();
}

using Diagnostics = std::vector<Diagnostic>;

bool has_error(const Diagnostics& diagnostics) {
  return std::ranges::contains(diagnostics, Severity::kError, &Diagnostic::severity);
}

// So that a tool has failed exactly when there is an error among its diagnostics.
Diagnostics with_failure_of(const ToolResult& tool, Diagnostics diagnostics) {
  if (!tool.succeeded && !has_error(diagnostics))
    diagnostics.push_back({.message = "the C compiler failed: " + tool.output});
  return diagnostics;
}

class Build {
 public:
  explicit Build(const Compilation& compilation)
      : compilation_(compilation), folders_(granted_folders(compilation)), readable_(folders_) {
    for (const GuestFile& file : guest_files()) {
      const fs::path path = scratch_.write(std::format("zkm/{}", file.name), file.content);
      if (path.extension() == ".o") guest_objects_.push_back(path);
    }
    readable_.add_trusted_folder(scratch_.path() / "zkm");
    for (const std::string_view flag : toolchain::kClangFlags) {
      if (flag.starts_with(kSystemInclude))
        readable_.add_trusted_folder(flag.substr(kSystemInclude.size()));
    }
    readable_.add_file(kNoInput, kNoInput);
    for (const fs::path& source : compilation.sources) {
      readable_.add_file(compilation.folder / source, compilation.folder / source);
    }
    readable_.add_buffers(compilation.folder, compilation.buffers, scratch_);
    overlay_ = scratch_.write("overlay.json", readable_.overlay());
  }

  Executable run() && {
    std::vector<std::string> objects(compilation_.sources.size());
    std::vector<Diagnostics> diagnostics(objects.size());
    in_parallel(objects.size(), [&](std::size_t i) {
      objects[i] = scratch_.path() / std::format("{}.o", i);
      diagnostics[i] = compile_source(compilation_.sources[i], objects[i]);
    });
    for (Diagnostics& of_source : diagnostics) report(std::move(of_source));
    if (!has_error(result_.diagnostics)) link(objects);
    return std::move(result_);
  }

 private:
  // zig's own Clang, called directly: `zig cc` would add NDEBUG or UBSan by level, and keep
  // every edit in its cache.
  [[nodiscard]] ToolResult run_clang(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), toolchain::kClangFlags.begin(),
                     toolchain::kClangFlags.end());
    arguments.insert(arguments.begin(), {"clang", "-fno-caret-diagnostics"});
    return run_zig(std::move(arguments), compilation_.folder, scratch_);
  }

  [[nodiscard]] Diagnostics compile_source(const fs::path& source, const fs::path& object) const {
    const fs::path assembly = fs::path(object).replace_extension(".s");
    Diagnostics diagnostics = write_assembly(source, assembly);
    if (has_error(diagnostics)) return diagnostics;
    for (Diagnostic& diagnostic : assemble(assembly, object)) {
      if (diagnostic.file.empty()) diagnostic.file = source;
      diagnostics.push_back(std::move(diagnostic));
    }
    return diagnostics;
  }

  [[nodiscard]] Diagnostics write_assembly(const fs::path& source, const fs::path& assembly) const {
    std::vector<std::string> arguments(kLanguageFlags.begin(), kLanguageFlags.end());
    arguments.insert(
        arguments.end(),
        {"-isystem", scratch_.path() / "zkm",
         std::format("-ffile-prefix-map={}=", scratch_.path().string()), "-ivfsoverlay", overlay_,
         "-S", "-fno-integrated-as", "-fno-verbose-asm", "-o", assembly, "-x", "c"});
    arguments.insert(arguments.end(), compilation_.flags.begin(), compilation_.flags.end());
    // Clang would take such a name for an option or a response file.
    const bool needs_folder = source.string().starts_with('-') || source.string().starts_with('@');
    const fs::path name = needs_folder ? "." / source : source;
    if (fs::exists(compilation_.folder / source)) {
      arguments.push_back(name);
    } else {
      // Clang looks for its input on disk, and only for what that includes among the buffers.
      arguments.insert(arguments.end(), {"-include", name, kNoInput});
    }
    const ToolResult clang = run_clang(std::move(arguments));
    Diagnostics diagnostics = parse_clang_messages(clang.output, [&](const std::string& file) {
      return readable_.content_of(compilation_.folder / file);
    });
    for (Diagnostic& diagnostic : diagnostics) explain_unreadable(diagnostic);
    return with_failure_of(clang, std::move(diagnostics));
  }

  // To Clang, a file that it may not read does not exist.
  void explain_unreadable(Diagnostic& diagnostic) const {
    constexpr std::string_view kNotFound = "' file not found";
    if (!diagnostic.message.ends_with(kNotFound)) return;
    const std::string name =
        diagnostic.message.substr(1, diagnostic.message.size() - kNotFound.size() - 1);
    std::vector<fs::path> folders(folders_.begin() + 1, folders_.end());
    folders.push_back((compilation_.folder / diagnostic.file).parent_path());
    for (const fs::path& folder : folders) {
      std::error_code missing;
      if (!fs::is_regular_file(folder / name, missing)) continue;
      diagnostic.message = std::format(
          "'{}' is not among the project's files; if you trust the project with its folder, "
          "-I {} grants that",
          name, fs::canonical(folder / name, missing).parent_path().string());
    }
  }

  [[nodiscard]] Diagnostics assemble(const fs::path& assembly, const fs::path& object) const {
    const auto confined = confine_assembly(file_content(assembly));
    if (!confined) return {confined.error()};
    const ToolResult clang = run_clang(
        {"-g0", "-w", "-c", scratch_.write(assembly.filename(), *confined), "-o", object});
    Diagnostics diagnostics =
        parse_clang_messages(clang.output, [](const std::string&) { return std::string(); });
    diagnostics.resize(std::min(diagnostics.size(), kMaxAssemblerMessages));
    for (Diagnostic& diagnostic : diagnostics) diagnostic = place_in_source(diagnostic, *confined);

    const std::string elf = file_content(object);
    if (clang.succeeded && names_libraries(Bytes(elf.begin(), elf.end()))) {
      diagnostics.push_back({.message = "a source may not name a file for the linker to read; "
                                        "remove its #pragma comment(lib, ...)"});
    }
    return with_failure_of(clang, std::move(diagnostics));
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

    Diagnostics diagnostics = parse_linker_messages(linker.output);
    for (Diagnostic& diagnostic : diagnostics) {
      if (shown(diagnostic.file).library) diagnostic = {.message = diagnostic.message};
    }
    report(with_failure_of(linker, std::move(diagnostics)));
    if (!linker.succeeded) return;
    const std::string elf = file_content(scratch_.path() / "program.elf");
    result_.elf.assign(elf.begin(), elf.end());
  }

  [[nodiscard]] DebugInfo::File shown(std::string_view path) const {
    if (path.starts_with(scratch_.path().native()))
      path.remove_prefix(scratch_.path().native().size());
    return classify_source(path, compilation_.folder);
  }

  void report(Diagnostics diagnostics) {
    for (Diagnostic& diagnostic : diagnostics) {
      diagnostic.file = shown(diagnostic.file).path;
      result_.diagnostics.push_back(std::move(diagnostic));
    }
  }

  const Compilation& compilation_;
  std::vector<fs::path> folders_;
  ReadableFiles readable_;
  ScratchFolder scratch_;
  fs::path overlay_;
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
