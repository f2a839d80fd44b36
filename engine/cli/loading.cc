#include "cli/loading.h"

#include "cli/terminal.h"

namespace zkm::cli {

Loaded::Loaded(const Options& options)
    : project(options.program, options.overrides),
      program(build_project()),
      statement(project.statement(program)),
      protocol(find_protocol(statement.protocol)) {}

std::string Loaded::shown_path(const std::string& path) const {
  return std::filesystem::proximate(project.folder() / path).string();
}

Program Loaded::build_project() const {
  BuildResult result = project.build();
  for (Diagnostic& diagnostic : result.diagnostics) {
    if (!diagnostic.file.empty()) diagnostic.file = shown_path(diagnostic.file);
    say(to_string(diagnostic));
  }
  if (!result.program) throw InputError("the program has errors");
  return std::move(*result.program);
}

void require_cycle_bound(const Loaded& loaded) {
  if (!loaded.statement.cycles) {
    throw InputError(
        "a proof to another party needs --cycles, as a bound taken from the run would leak its "
        "length; `zkm prove` without --connect shows how many a run takes");
  }
  loaded.protocol.check_cycle_bound(loaded.statement);
}

}  // namespace zkm::cli
