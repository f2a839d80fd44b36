#include "project/project.h"

#include <algorithm>
#include <format>

#include "assembler/assembler.h"
#include "compiler/elf.h"
#include "compiler/translator.h"
#include "machine/functions.h"
#include "machine/text.h"

namespace zkm {
namespace {

namespace fs = std::filesystem;

std::string to_text(const Bytes& bytes) { return {bytes.begin(), bytes.end()}; }

bool is_present(const fs::path& path) {
  std::error_code unreadable;
  return fs::exists(path, unreadable);
}

// Where a path from the command line is, as seen from the project.
fs::path seen_from(const fs::path& folder, const fs::path& path) {
  const fs::path whole = fs::absolute(path);
  std::error_code missing;
  return (fs::weakly_canonical(whole.parent_path(), missing) / whole.filename())
      .lexically_relative(folder);
}

template <class Setting>
Setting either(const Setting& preferred, const Setting& otherwise) {
  return preferred ? preferred : otherwise;
}

FaultPlace place_of(const std::string& function, const Program& program) {
  std::vector<Range> code = code_of_function(program.debug, program.image, function);
  if (code.empty()) {
    throw InputError(std::format("the program has no code of a function {} for the fault to be in",
                                 quote(function)));
  }
  return {function, std::move(code)};
}

// A program's working folder is its root, so "/a", "./a" and "a" are one file.
std::string path_from_root(const std::string& name) {
  return (fs::path("/") / name).lexically_normal().relative_path().generic_string();
}

}  // namespace

Project::Project(const fs::path& program, Overrides overrides, Buffers buffers)
    : overrides_(std::move(overrides)), buffers_(std::move(buffers)) {
  std::error_code error;
  const fs::path file = fs::is_directory(program, error) ? program / kManifestName : program;
  if (!file.empty()) folder_ = fs::canonical(fs::absolute(file).parent_path(), error);
  const std::string name = file.filename();

  if (folder_.empty() || !has(name)) {
    if (file == program)
      throw InputError(std::format("there is no file or folder {}", quote(program.string())));
    throw InputError(std::format("the folder {} has no {}; add one, or name a source file instead",
                                 program.string(), kManifestName));
  }
  is_lone_file_ = name != kManifestName;
  manifest_ = is_lone_file_ ? Manifest{.sources = {name}} : parse_manifest(to_text(read(name)));
}

bool Project::has(const fs::path& path) const {
  return buffers_.contains(path.generic_string()) || is_present(folder_ / path);
}

Bytes Project::read(const fs::path& path) const { return read_content(locate(path)); }

fs::path Project::confined(const fs::path& path) const {
  const bool chosen_by_user = is_lone_file_ && path == manifest_.sources.front();
  // What is checked must be what is used: after a link, ".." means another folder to the system.
  fs::path whole = (folder_ / path).lexically_normal();
  if (!chosen_by_user && !is_within(whole, folder_)) {
    throw InputError(
        std::format("{} leads out of the project's folder; copy it in, or name it on "
                    "the command line",
                    quote(path.string())));
  }
  return whole;
}

Content Project::locate(const Content& content) const {
  const auto* path = std::get_if<fs::path>(&content);
  if (!path) return content;
  const auto buffer = buffers_.find(path->generic_string());
  if (buffer == buffers_.end()) return confined(*path);
  return Bytes(buffer->second.begin(), buffer->second.end());
}

BuildResult Project::build() const {
  const fs::path& first = manifest_.sources.front();
  if (extension_of(first) == ".c") return compile_sources();
  if (manifest_.sources.size() > 1 || !overrides_.sources.empty()) {
    throw InputError(std::format("only .c files are built together, so {} must be the only source",
                                 first.string()));
  }
  const Bytes bytes = read(first);
  if (extension_of(first) == ".zkasm") return assemble_source();
  if (extension_of(first) == ".zkx") return {.program = decode_program(bytes)};
  if (is_elf(bytes)) return {.program = translate_elf(bytes, folder_)};
  throw InputError(
      std::format("{} is not a program; name a .c, .zkasm or .zkx file, a static RV32 "
                  "ELF file, or a folder with a {}",
                  first.string(), kManifestName));
}

BuildResult Project::assemble_source() const {
  return assemble(manifest_.sources.front().generic_string(),
                  [&](const std::string& path) -> std::optional<std::string> {
                    if (!has(path)) return std::nullopt;
                    return to_text(read(path));
                  });
}

BuildResult Project::compile_sources() const {
  Compilation compilation{.folder = folder_, .buffers = buffers_};
  const auto inside = [&](const fs::path& path) {
    return confined(path).lexically_relative(folder_);
  };
  const auto outside = [&](const fs::path& path) { return seen_from(folder_, path); };
  const auto add = [&](const auto& sources, const auto& flags, const auto& place) {
    for (const fs::path& given : sources) {
      const fs::path source = place(given);
      if (!has(source)) throw InputError(std::format("there is no source file {}", given.string()));
      if (extension_of(source) != ".c") {
        throw InputError(
            std::format("{} is not a .c file, so it cannot be built with one", given.string()));
      }
      if (!std::ranges::contains(compilation.sources, source))
        compilation.sources.push_back(source);
    }
    for (const std::string& flag : flags) {
      check_flag(flag);
      compilation.flags.push_back(flag.starts_with("-I") ? "-I" + place(flag.substr(2)).string()
                                                         : flag);
    }
  };
  add(manifest_.sources, manifest_.flags, inside);
  add(overrides_.sources, overrides_.flags, outside);
  return compile(compilation);
}

Statement Project::statement(const Program& program) const {
  const StatementSettings& given = overrides_.statement;
  const StatementSettings& saved = manifest_.statement;

  Statement statement;
  statement.image = std::make_shared<const Image>(program.image);
  statement.cycles = either(given.cycles, saved.cycles);
  statement.protocol = either(given.protocol, saved.protocol).value_or(statement.protocol);
  statement.delay = either(given.delay, saved.delay).value_or(statement.delay);
  statement.register_delay =
      either(given.register_delay, saved.register_delay).value_or(statement.register_delay);
  statement.also_faults =
      either(given.also_faults, saved.also_faults).value_or(statement.also_faults);

  // A place for the fault implies the condition, and gives way to another that is set above it.
  const bool overruled = given.accept.value_or(Accept::kFault) != Accept::kFault;
  const auto function = overruled ? given.fault_in : either(given.fault_in, saved.fault_in);
  if (function) statement.fault_in = place_of(*function, program);
  statement.accept = given.accept.value_or(
      given.fault_in ? Accept::kFault
                     : saved.accept.value_or(function ? Accept::kFault : Accept::kQed));

  statement.public_arguments = either(given.public_arguments, saved.public_arguments);
  for (const auto& [name, content] : saved.public_files)
    statement.public_files[path_from_root(name)] = read_content(locate(content));
  for (const auto& [name, content] : given.public_files)
    statement.public_files[path_from_root(name)] = read_content(content);
  if (given.public_input) {
    statement.public_input = read_content(*given.public_input);
  } else if (saved.public_input) {
    statement.public_input = read_content(locate(*saved.public_input));
  }
  statement.memory_words =
      either(given.memory, saved.memory).value_or(default_memory_words(statement));
  validate(statement);
  return statement;
}

WitnessSource Project::witness(const std::optional<std::string>& name) const {
  const auto& witnesses = manifest_.witnesses;
  if (!name && witnesses.empty()) return {};
  const auto found =
      name ? std::ranges::find(witnesses, *name, &WitnessSource::name) : witnesses.begin();
  if (found == witnesses.end()) {
    std::string names;
    for (const WitnessSource& other : witnesses)
      names += (names.empty() ? "" : ", ") + quote(other.name);
    throw InputError(std::format("there is no witness named {}; the project has {}", quote(*name),
                                 names.empty() ? "none" : names));
  }
  WitnessSource source = *found;
  if (source.standard_input) source.standard_input = locate(*source.standard_input);
  if (source.tape) source.tape = locate(*source.tape);
  if (source.dir) source.dir = confined(*source.dir);
  return source;
}

}  // namespace zkm
