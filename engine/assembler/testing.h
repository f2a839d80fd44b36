#pragma once

#include <stdexcept>
#include <string>

#include "assembler/assembler.h"
#include "machine/statement.h"

namespace zkm::testing {

inline BuildResult assemble_text(const std::string& text) {
  return assemble("main.zkasm", [&](const std::string& path) {
    return path == "main.zkasm" ? std::optional(text) : std::nullopt;
  });
}

inline Program program_of(const std::string& text) {
  BuildResult result = assemble_text(text);
  if (!result.program) throw std::invalid_argument(to_string(result.diagnostics.front()));
  return std::move(*result.program);
}

inline Statement statement_of(const std::string& text, Word memory_words = 16) {
  Statement statement{.image = std::make_shared<Image>(program_of(text).image),
                      .memory_words = memory_words};
  validate(statement);
  return statement;
}

}  // namespace zkm::testing
