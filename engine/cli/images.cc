#include <format>
#include <print>

#include "assembler/disassembler.h"
#include "cli/loading.h"
#include "cli/terminal.h"
#include "machine/text.h"
#include "proof/session.h"

namespace zkm::cli {

ExitStatus build(const Options& options, Report& report) {
  const Loaded loaded(options);
  const Bytes image = encode_program(loaded.program);
  write_result(*options.output, std::string(image.begin(), image.end()));
  if (loaded.statement.cycles) report.statement = statement_digest(loaded.statement);
  say(std::format("wrote {}: {} instructions", options.output->string(),
                  with_commas(loaded.program.image.code.size())));
  return ExitStatus::kAccepted;
}

ExitStatus disassemble(const Options& options, Report& /*report*/) {
  const Loaded loaded(options);
  const Listing listing = zkm::disassemble(loaded.protocol.proved_program(loaded.program));
  if (options.output) {
    write_result(*options.output, listing.text);
  } else {
    std::print("{}", listing.text);
  }
  return ExitStatus::kAccepted;
}

}  // namespace zkm::cli
