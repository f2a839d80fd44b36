#include "service/studio/drafts.h"

#include <nlohmann/json.hpp>

#include "project/content.h"
#include "service/names.h"
#include "service/studio/atomic_write.h"
#include "service/studio/catalogue.h"

namespace zkm {
namespace {

namespace fs = std::filesystem;

std::string name_for(const std::string& path) {
  return fingerprint(Bytes(path.begin(), path.end()));
}

// A lone source file shares its drafts with the project that its folder may become.
fs::path folder_for(const fs::path& project) {
  return studio_home() / ".drafts" /
         name_for(fs::is_regular_file(project) ? project.parent_path() : project);
}

}  // namespace

std::vector<messages::Draft> list_drafts(const std::string& project) {
  std::vector<messages::Draft> drafts;
  std::error_code none_yet;
  for (const auto& entry : fs::directory_iterator(folder_for(project), none_yet)) {
    const bool is_half_written = entry.path().filename().string().starts_with('.');
    if (is_half_written) continue;
    const auto kept = nlohmann::json::from_msgpack(read_file(entry));
    messages::Draft& draft = drafts.emplace_back();
    draft.project = project;
    draft.path = kept.at("path").get<std::string>();
    draft.text = kept.at("text").get<std::string>();
    draft.edited_at = kept.at("editedAt").get<messages::Count>();
    if (kept.contains("version")) draft.version = kept.at("version").get<std::string>();
  }
  return drafts;
}

void keep_draft(const messages::Draft& draft) {
  const fs::path folder = folder_for(draft.project);
  const fs::path file = folder / name_for(draft.path);
  if (!draft.text) {
    fs::remove(file);
    return;
  }
  // A draft may be of a witness.
  fs::create_directories(folder);
  fs::permissions(folder, fs::perms::owner_all);
  nlohmann::json kept{{"path", draft.path}, {"text", *draft.text}, {"editedAt", draft.edited_at}};
  if (draft.version) kept["version"] = *draft.version;
  write_atomically(file, nlohmann::json::to_msgpack(kept));
}

}  // namespace zkm
