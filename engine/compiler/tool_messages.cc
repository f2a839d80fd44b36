#include "compiler/tool_messages.h"

#include <algorithm>
#include <array>
#include <format>
#include <map>

#include "machine/text.h"

namespace zkm {
namespace {

constexpr std::size_t kMaxDiagnostics = 200;

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

// Takes ":12" off the end. 0 if it ends otherwise.
unsigned take_last_number(std::string_view& text) {
  const std::size_t colon = text.rfind(':');
  const auto number =
      colon == std::string_view::npos ? std::nullopt : parse_number(text.substr(colon + 1));
  if (number) text = text.substr(0, colon);
  return number.value_or(0);
}

std::optional<Diagnostic> parse_clang_line(std::string_view line) {
  static constexpr std::array<std::pair<std::string_view, Severity>, 4> kMarks{{
      {": error: ", Severity::kError},
      {": fatal error: ", Severity::kError},
      {": warning: ", Severity::kWarning},
      {": note: ", Severity::kNote},
  }};
  const auto [mark, severity] =
      std::ranges::min(kMarks, {}, [&](auto m) { return line.find(m.first); });
  const std::size_t at = line.find(mark);
  if (at == std::string_view::npos) return std::nullopt;

  Diagnostic diagnostic{.severity = severity,
                        .message = std::string(line.substr(at + mark.size()))};
  std::string_view place = line.substr(0, at);
  diagnostic.column = take_last_number(place);
  diagnostic.line = take_last_number(place);
  if (diagnostic.line != 0) diagnostic.file = place;
  return diagnostic;
}

unsigned column_in_characters(std::string_view text, unsigned line, unsigned byte_column) {
  const std::vector<std::string_view> lines = lines_of(text);
  if (line > lines.size()) return byte_column;
  // Clang counts a byte order mark, which `lines_of` drops.
  return column_after((line == 1 ? text : lines[line - 1]).substr(0, byte_column - 1));
}

std::string explain_link_error(std::string_view message) {
  if (message == "undefined symbol: LLVMFuzzerTestOneInput")
    return "the program has no function main, nor LLVMFuzzerTestOneInput";
  if (take_prefix(message, "undefined symbol: ")) {
    return std::format("'{}' is not defined; check its spelling, or add its source file", message);
  }
  if (take_prefix(message, "duplicate symbol: ")) {
    return std::format("'{}' is defined more than once; remove one, or make them static", message);
  }
  return std::string(message);
}

}  // namespace

unsigned column_after(std::string_view start_of_line) {
  const auto starts_character = [](char byte) { return (byte & 0xc0) != 0x80; };
  return 1 + std::ranges::count_if(without_byte_order_mark(start_of_line), starts_character);
}

std::vector<Diagnostic> parse_clang_messages(
    std::string_view output, const std::function<std::string(const std::string& file)>& text_of) {
  std::vector<Diagnostic> diagnostics;
  std::map<std::string, std::string> texts;
  for (const std::string_view line : lines_of(output)) {
    auto diagnostic = parse_clang_line(line);
    if (!diagnostic) continue;
    // Clang stops by itself after twenty errors, but never for warnings.
    if (diagnostics.size() >= kMaxDiagnostics && diagnostic->severity != Severity::kError) continue;
    if (diagnostic->line != 0) {
      const auto [text, is_new] = texts.try_emplace(diagnostic->file);
      if (is_new) text->second = text_of(diagnostic->file);
      diagnostic->column = column_in_characters(text->second, diagnostic->line, diagnostic->column);
    }
    diagnostics.push_back(std::move(*diagnostic));
  }
  return diagnostics;
}

std::vector<Diagnostic> parse_linker_messages(std::string_view output) {
  std::vector<Diagnostic> diagnostics;
  for (std::string_view line : lines_of(output)) {
    if (take_prefix(line, "ld.lld: error: "))
      diagnostics.push_back({.message = explain_link_error(line)});
    if (diagnostics.empty() || diagnostics.back().line != 0) continue;
    if (!take_prefix(line, ">>> referenced by ") && !take_prefix(line, ">>> defined at ")) continue;

    // "main.c:3", or "main.c:3 (src/main.c:3)".
    if (const std::size_t open = line.find(" (", line.find(':'));
        open != std::string_view::npos && line.ends_with(')')) {
      line = line.substr(open + 2, line.size() - open - 3);
    }
    diagnostics.back().line = take_last_number(line);
    if (diagnostics.back().line != 0) diagnostics.back().file = line;
  }
  return diagnostics;
}

}  // namespace zkm
