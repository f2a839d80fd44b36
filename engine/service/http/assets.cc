#include "service/http/assets.h"

#include <map>

namespace zkm {

std::optional<Asset> find_asset(const std::filesystem::path& folder, std::string_view path) {
  static const std::map<std::filesystem::path, std::string_view> kContentTypes{
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".mjs", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".json", "application/json"},
      {".wasm", "application/wasm"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".ttf", "font/ttf"},
      {".woff2", "font/woff2"},
  };
  if (!path.starts_with('/') || path.contains("/.")) return std::nullopt;

  const auto file =
      folder / std::filesystem::path(path == "/" ? "/index.html" : path).relative_path();
  const auto type = kContentTypes.find(file.extension());
  std::error_code unreadable;
  if (!is_regular_file(file, unreadable)) return std::nullopt;
  return Asset{file, type == kContentTypes.end() ? "application/octet-stream" : type->second};
}

}  // namespace zkm
