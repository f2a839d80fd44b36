#include "project/witness_source.h"

#include <format>

#include "machine/error.h"

namespace zkm {
namespace {

namespace fs = std::filesystem;

// Links to folders are not followed. All is measured before anything is read.
std::map<std::string, Bytes> read_folder(const fs::path& given) try {
  const fs::path folder = fs::canonical(given);
  std::vector<fs::path> paths;
  std::size_t entries = 0;
  std::uintmax_t bytes = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    std::error_code broken_link;
    if (entry.is_regular_file(broken_link) && is_within(entry, folder)) {
      paths.push_back(entry);
      bytes += entry.file_size();
    }
    if (++entries > kMaxWitnessFiles || bytes > kMaxInputBytes) {
      throw InputError(std::format("the witness folder {} is past the limit of {} files or {} MiB",
                                   given.string(), kMaxWitnessFiles, kMaxInputBytes >> 20));
    }
  }
  std::map<std::string, Bytes> files;
  for (const fs::path& path : paths)
    files[path.lexically_relative(folder).generic_string()] = read_file(path);
  return files;
} catch (const fs::filesystem_error& error) {
  throw InputError(
      std::format("cannot read the witness folder {}: {}", given.string(), error.code().message()));
}

std::vector<Word> read_tape(const Content& content) {
  const Bytes text = read_content(content);
  try {
    return parse_tape(std::string(text.begin(), text.end()));
  } catch (const InputError& error) {
    const auto* path = std::get_if<fs::path>(&content);
    if (!path) throw;
    throw InputError(std::format("{}: {}", path->string(), error.what()));
  }
}

}  // namespace

Witness load_witness(const WitnessSource& source) {
  Witness witness{.arguments = source.arguments};
  if (source.standard_input) witness.standard_input = read_content(*source.standard_input);
  if (source.tape) witness.tape = read_tape(*source.tape);
  if (source.dir) witness.files = read_folder(*source.dir);
  return witness;
}

}  // namespace zkm
