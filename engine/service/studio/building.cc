#include "service/studio/building.h"

#include <format>
#include <nlohmann/json.hpp>

#include "rpc/conversions.h"

namespace zkm {
namespace {

Bytes tape_text(const Bytes& packed) {
  std::string text;
  for (const Word word : rpc::unpack(packed)) {
    std::format_to(std::back_inserter(text), "{}{}", text.empty() ? "" : " ", word);
  }
  return {text.begin(), text.end()};
}

std::string manifest_for(const std::string& source) {
  return nlohmann::json{{"format", kManifestFormat}, {"sources", {source}}}.dump(2);
}

}  // namespace

Project project_on_screen(const Workspace& workspace, std::vector<messages::Source> sources) {
  Buffers buffers;
  for (auto& [path, text] : sources) buffers[path] = std::move(text);
  return Project(workspace.program(), {}, std::move(buffers));
}

messages::Build build(const Workspace& workspace, messages::BuildRequest request) try {
  const Project project = project_on_screen(workspace, std::move(request.sources));
  const BuildResult built = project.build();
  messages::Build result{.diagnostics = rpc::to_message(built.diagnostics)};
  if (!built.program) return result;

  result.statement = rpc::to_message(project.statement(*built.program), *built.program);
  const WitnessSource source = project.witness(request.witness);
  result.witness = rpc::to_message(load_witness(source), source.standard_input.has_value(),
                                   source.tape.has_value());
  return result;
} catch (const ManifestError& error) {
  return {.diagnostics = rpc::to_message({error.diagnostic})};
}

void save_witness(const Workspace& workspace, messages::SaveWitnessRequest request) {
  messages::Witness& witness = request.witness;
  WitnessSource source{.name = request.name, .arguments = std::move(witness.arguments)};
  if (witness.standard_input) source.standard_input = std::move(*witness.standard_input);
  if (witness.tape) source.tape = tape_text(*witness.tape);
  if (!witness.files.empty()) source.dir = "witnesses/" + request.name;

  const std::string path(kManifestName);
  std::string text;
  std::optional<std::string> version;
  if (!workspace.is_single_file()) {
    const messages::FileContents manifest = workspace.read(path);
    text.assign(manifest.contents.begin(), manifest.contents.end());
    version = manifest.version;
  } else if (exists(workspace.folder() / path)) {
    throw InputError("witnesses are kept in zkm.json; open this file's folder to add one there");
  } else {
    text = manifest_for(workspace.program().filename());
  }
  text = add_witness(text, source);

  for (const auto& file : witness.files) {
    workspace.write(*source.dir / file.path, file.contents, std::nullopt);
  }
  workspace.write(path, Bytes(text.begin(), text.end()), version);
}

}  // namespace zkm
