#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace zkm {

// The app loads nothing from elsewhere. Monaco and xterm.js write their own style elements, and
// the parties listen on ports of their own.
inline constexpr std::string_view kContentSecurityPolicy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; "
    "style-src 'self' 'unsafe-inline'; font-src 'self' data:; img-src 'self' data:; "
    "connect-src 'self' ws://127.0.0.1:*; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'";

struct Asset {
  std::filesystem::path file;
  std::string_view content_type;
};

// The file of the built app in `folder` that has the address `path`, which starts with '/'.
std::optional<Asset> find_asset(const std::filesystem::path& folder, std::string_view path);

}  // namespace zkm
