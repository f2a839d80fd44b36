#include "cli/linking.h"

#include <format>

#include "machine/text.h"
#include "service/oracles/libraries.h"

namespace zkm::cli {

std::unique_ptr<OracleHost> link_oracles(const Options& options, const Loaded& loaded) {
  if (options.oracles.empty() && loaded.project.manifest().oracles.empty()) return nullptr;
  OracleLibraries libraries(loaded.project);
  if (options.trust) libraries.give_trust();
  if (const auto trust = libraries.trust(); trust != OracleLibraries::Trust::kGiven) {
    std::string names;
    for (const std::string& name : libraries.names())
      names += (names.empty() ? "" : ", ") + quote(name);
    throw InputError(
        std::format("the project's oracles ({}) {}are native code, which can do all that you can; "
                    "if you trust them, add --trust",
                    names,
                    trust == OracleLibraries::Trust::kGivenToOthers
                        ? "have changed since you trusted them, and "
                        : ""));
  }
  for (const std::filesystem::path& path : options.oracles) libraries.add_given(path);

  auto host = std::make_unique<OracleHost>();
  host->link(loaded.statement, libraries.files());
  return host;
}

}  // namespace zkm::cli
