#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "machine/diagnostic.h"
#include "machine/error.h"
#include "machine/statement.h"
#include "project/witness_source.h"

namespace zkm {

inline constexpr std::string_view kManifestName = "zkm.json";
inline constexpr unsigned kManifestFormat = 1;

// The parts of a statement that a user may set. Each is named as its key in zkm.json.
struct StatementSettings {
  std::optional<std::string> protocol;
  std::optional<Word> memory;
  std::optional<Cycle> cycles;
  std::optional<Delay> delay;
  std::optional<Delay> register_delay;
  std::optional<Accept> accept;
  std::optional<AlsoFaults> also_faults;
  std::optional<std::string> fault_in;
  std::optional<Content> public_input;  // "public"
  std::optional<std::vector<std::string>> public_arguments;
  std::map<std::string, Content> public_files;
};

// What zkm.json says; zkm.schema.json describes the file. Paths are relative to its folder.
//
//   { "format": 1, "title": "Sudoku", "description": "…",
//     "sources": ["main.c"], "flags": ["-O2", "-DSIZE=9"],
//     "statement": { "memory": 32768, "delay": "1/2", "public": { "file": "puzzle.txt" } },
//     "witnesses": [{ "name": "right", "stdin": { "text": "…" }, "tape": [3, 5] }] }
struct Manifest {
  std::string title;
  std::string description;
  std::vector<std::filesystem::path> sources;
  std::vector<std::string> flags;
  std::vector<std::filesystem::path> oracles;  // Native code: C sources or shared libraries.
  StatementSettings statement;
  std::vector<WitnessSource> witnesses;  // The first is the default.
};

// A fault in zkm.json, with its place for an editor.
struct ManifestError : InputError {
  explicit ManifestError(Diagnostic fault)
      : InputError(to_string(fault)), diagnostic(std::move(fault)) {}

  Diagnostic diagnostic;
};

// Throws ManifestError.
Manifest parse_manifest(std::string_view text);

// The text of zkm.json with `witness` after the others. Throws InputError if its name is taken.
std::string add_witness(std::string_view text, const WitnessSource& witness);

}  // namespace zkm
