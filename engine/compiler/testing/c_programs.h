#pragma once

#include <gtest/gtest.h>

#include "assembler/lowering.h"
#include "compiler/compiler.h"
#include "compiler/scratch_folder.h"
#include "machine/recording.h"

namespace zkm::testing {

inline Bytes bytes_of(std::string_view text) { return {text.begin(), text.end()}; }

// Builds `source` as main.c.
inline Program compile_text(const std::string& source, std::vector<std::string> flags = {}) {
  const ScratchFolder folder;
  folder.write("main.c", source);
  BuildResult result = compile({folder.path(), {"main.c"}, std::move(flags), {}});
  for (const Diagnostic& diagnostic : result.diagnostics) ADD_FAILURE() << to_string(diagnostic);
  return std::move(result.program).value();
}

inline Statement statement_for(const Program& program, Word memory_words = 1U << 15) {
  Statement statement{.image = std::make_shared<Image>(program.image),
                      .memory_words = memory_words};
  validate(statement);
  return statement;
}

struct RunResult {
  std::string ending;  // As `describe` puts it.
  std::uint32_t line = 0;
  std::string output;  // Both streams.
  std::optional<Bytes> revealed;
  Time instructions = 0;
};

struct RunSettings {
  Word memory_words = 1U << 15;
  Bytes public_input;
};

inline RunResult run_once(const Program& program, const Witness& witness,
                          const RunSettings& settings) {
  Statement statement = statement_for(program, settings.memory_words);
  statement.public_input = settings.public_input;
  Recording recording(statement, witness, {});
  recording.finish();
  const ProcessorState& state = recording.frontier().state;
  const Bytes& output = recording.console().output();
  return {describe(*state.ending, program.debug), program.debug.lines[state.ending->site].line,
          std::string(output.begin(), output.end()), recording.frontier().revealed(), state.time};
}

// Also runs the program lowered to the core instructions, and expects the same of that.
inline RunResult run_program(const Program& program, const Witness& witness = {},
                             const RunSettings& settings = {}) {
  RunResult extended = run_once(program, witness, settings);
  const RunResult core = run_once(lower(program), witness, settings);
  EXPECT_EQ(core.ending, extended.ending);
  EXPECT_EQ(core.output, extended.output);
  EXPECT_EQ(core.revealed, extended.revealed);
  return extended;
}

}  // namespace zkm::testing
