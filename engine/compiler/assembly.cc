#include "compiler/assembly.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <format>
#include <map>
#include <sstream>

namespace zkm {
namespace {

constexpr std::array<std::string_view, 7> kRefused{".incbin", ".include", ".macro", ".irp",
                                                   ".irpc",   ".rept",    ".rep"};

bool is_word_character(unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '.'; }

// The refused directive that the assembler could find at the end of a word. It takes a name such
// as `parse.include` whole, but may split a word that starts as a number.
std::string_view directive_ending(std::string_view word) {
  const std::size_t first = word.starts_with('.') ? 1 : 0;
  const bool may_split = first < word.size() && word[first] >= '0' && word[first] <= '9';
  const auto lower = [](unsigned char c) { return std::tolower(c); };
  for (const std::string_view directive : kRefused) {
    if (word.size() < directive.size() || (word.size() > directive.size() && !may_split)) continue;
    if (std::ranges::equal(word.substr(word.size() - directive.size()), directive, {}, lower))
      return directive;
  }
  return {};
}

// The name in the last quotes of `.file 1 "folder" "name"`, with its octal escapes undone.
std::string file_named_in(std::string_view line) {
  line.remove_suffix(1);
  line.remove_prefix(line.rfind('"') + 1);
  std::string name;
  while (!line.empty()) {
    unsigned char byte = line.front();
    const bool is_octal =
        byte == '\\' && line.size() >= 4 &&
        std::from_chars(line.data() + 1, line.data() + 4, byte, 8).ec == std::errc{};
    name += static_cast<char>(byte);
    line.remove_prefix(is_octal ? 4 : 1);
  }
  return name;
}

}  // namespace

std::expected<std::string, Diagnostic> confine_assembly(std::string_view assembly) {
  std::string confined;
  confined.reserve(assembly.size());
  unsigned line = 1;
  std::string_view line_onward = assembly;
  for (std::string_view rest = assembly; !rest.empty();) {
    const std::size_t length = std::ranges::find_if_not(rest, is_word_character) - rest.begin();
    const std::string_view word = rest.substr(0, std::max<std::size_t>(length, 1));
    rest.remove_prefix(word.size());
    confined += word;
    if (word == "\n") {
      ++line;
      line_onward = rest;
    }

    const std::string_view directive = directive_ending(word);
    if (directive.empty()) continue;
    if (!line_onward.starts_with("\t.asci")) {
      return std::unexpected(place_in_source(
          {.line = line,
           .message = std::format("asm may not use {}, with which a project could read any of "
                                  "your files; use #embed, #include or a C macro",
                                  directive)},
          assembly));
    }
    // In a C string the escape means the same, and in what only looks like one it is an error.
    confined.replace(confined.size() - directive.size(), 1, "\\056");
  }
  return confined;
}

Diagnostic place_in_source(Diagnostic diagnostic, std::string_view assembly) {
  std::map<unsigned, std::string> files;
  unsigned file = 0, source_line = 0;
  std::istringstream lines{std::string(assembly)};
  std::string line;
  for (unsigned number = 1; number < diagnostic.line && std::getline(lines, line); ++number) {
    if (line.starts_with("\t.loc\t")) std::istringstream(line.substr(6)) >> file >> source_line;
    if (unsigned index = 0;
        line.starts_with("\t.file\t") && std::istringstream(line.substr(7)) >> index)
      files[index] = file_named_in(line);
  }
  diagnostic.file = files[file];
  diagnostic.line = source_line;
  diagnostic.column = 0;
  return diagnostic;
}

}  // namespace zkm
