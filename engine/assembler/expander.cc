#include "assembler/expander.h"

#include <algorithm>
#include <filesystem>
#include <format>
#include <ranges>
#include <utility>

#include "machine/text.h"

namespace zkm::zkasm {
namespace {

constexpr unsigned kMaxDepth = 32;
constexpr std::size_t kMaxTokens = 1U << 23;

bool starts_with_label(Tokens tokens) { return tokens.size() > 1 && tokens[1].is(":"); }

}  // namespace

std::vector<Line> Expander::expand(const std::string& path) {
  reporter_.files.push_back({path});
  reporter_.attempt([&] { read_file(path, Token{}, 0); });
  return std::move(lines_);
}

std::vector<std::string_view> Expander::macro_names() const {
  std::vector<std::string_view> names;
  names.reserve(macros_.size());
  for (const auto& [key, macro] : macros_) names.push_back(macro.name.text);
  return names;
}

void Expander::read_file(const std::string& path, const Token& asked_at, unsigned depth) {
  auto text = read_(path);
  if (!text) throw SourceError(asked_at, std::format("there is no file {}", quote(path)));
  if (text->contains('\0')) {
    throw SourceError(asked_at, std::format("{} is not UTF-8 text; save it as UTF-8", quote(path)));
  }
  const auto file = static_cast<std::uint32_t>(
      std::ranges::find(reporter_.files, path, &DebugInfo::File::path) - reporter_.files.begin());
  if (file == reporter_.files.size()) reporter_.files.push_back({path});

  SourceLine place{file, 0};
  const std::string& kept = texts_.emplace_back(std::move(*text));
  for (const std::string_view line : lines_of(kept)) {
    ++place.line;
    reporter_.attempt([&] {
      const std::vector<Token> tokens = tokenize(line, place);
      if (tokens.empty()) return;
      spend(tokens.size(), tokens.front(), depth);
      open_macro_ ? add_to_macro(tokens) : take_line(tokens, place, depth);
    });
  }
  if (const auto macro = std::exchange(open_macro_, std::nullopt)) {
    throw SourceError(macro->name, "this macro never ends; add .endm after its last line");
  }
}

void Expander::spend(std::size_t tokens, const Token& at, unsigned depth) {
  tokens_spent_ += tokens;
  if (depth <= kMaxDepth && tokens_spent_ <= kMaxTokens) return;
  reporter_.stopped = true;
  throw SourceError(
      at, depth > kMaxDepth
              ? std::format("macros and includes are nested over {} deep; does one "
                            "use itself?",
                            kMaxDepth)
              : std::format("the source expands to more than {} tokens", with_commas(kMaxTokens)));
}

void Expander::take_line(Tokens tokens, SourceLine origin, unsigned depth) {
  for (; starts_with_label(tokens); tokens = tokens.subspan(2)) {
    lines_.push_back({{tokens[0], tokens[1]}, origin});
  }
  if (tokens.empty()) return;

  const std::string head = lower_case(tokens.front().text);
  if (head == ".include") return include(tokens, depth);
  if (head == ".macro") return open_macro(tokens);
  if (head == ".endm") throw SourceError(tokens.front(), "there is no .macro for this .endm");
  if (const auto macro = macros_.find(head); macro != macros_.end()) {
    return call(macro->second, tokens, origin, depth);
  }
  lines_.push_back({{tokens.begin(), tokens.end()}, origin});
}

void Expander::include(Tokens tokens, unsigned depth) {
  if (tokens.size() != 2 || tokens[1].kind != Token::Kind::kString) {
    throw SourceError(tokens.front(), R"(.include takes one file in quotes: .include "lib.zkasm")");
  }
  const std::filesystem::path from = reporter_.files[tokens[1].place.file].path;
  const auto path = (from.parent_path() / unescape(tokens[1])).lexically_normal();
  read_file(path.generic_string(), tokens[1], depth + 1);
}

void Expander::open_macro(Tokens tokens) {
  const auto operands = split_operands(tokens.subspan(1));
  const auto is_name = [](Tokens operand) {
    return operand.size() == 1 && operand[0].kind == Token::Kind::kName;
  };
  if (operands.empty() || !std::ranges::all_of(operands, is_name)) {
    throw SourceError(tokens.front(), ".macro takes a name and its parameters: .macro swap x y");
  }
  open_macro_ = Macro{.name = operands[0][0]};
  for (const Tokens operand : operands | std::views::drop(1)) {
    open_macro_->parameters.push_back(operand[0].key());
  }
}

void Expander::add_to_macro(Tokens tokens) {
  for (; starts_with_label(tokens); tokens = tokens.subspan(2)) {
    open_macro_->labels.insert(tokens[0].key());
    open_macro_->body.push_back({tokens[0], tokens[1]});
  }
  if (tokens.empty()) return;
  if (tokens[0].key() == ".macro") {
    throw SourceError(tokens[0], "a macro cannot define another; is an .endm missing above?");
  }
  if (tokens[0].key() != ".endm") {
    open_macro_->body.emplace_back(tokens.begin(), tokens.end());
    return;
  }
  const Macro macro = *std::exchange(open_macro_, std::nullopt);
  if (!macros_.try_emplace(macro.name.key(), macro).second) {
    throw SourceError(macro.name, "a macro of this name exists already; rename one of them");
  }
}

void Expander::call(const Macro& macro, Tokens tokens, SourceLine origin, unsigned depth) {
  const auto arguments = split_operands(tokens.subspan(1));
  if (arguments.size() != macro.parameters.size()) {
    throw SourceError(tokens.front(), std::format("{} takes {} arguments, not {}", macro.name.text,
                                                  macro.parameters.size(), arguments.size()));
  }
  const unsigned scope = ++expansions_;
  for (const std::vector<Token>& body_line : macro.body) {
    std::vector<Token> line;
    for (Token token : body_line) {
      const auto parameter = std::ranges::find(macro.parameters, token.key());
      if (parameter == macro.parameters.end()) {
        if (macro.labels.contains(token.key())) token.scope = scope;
        spend(1, tokens.front(), depth + 1);
        line.push_back(token);
        continue;
      }
      // Brackets keep an argument such as `n + 1` whole.
      const Tokens argument = arguments[parameter - macro.parameters.begin()];
      spend(argument.size(), tokens.front(), depth + 1);
      const auto bracket = [&](std::string_view sign) {
        if (argument.size() > 1)
          line.push_back({Token::Kind::kSign, sign, token.place, token.column});
      };
      const std::size_t start = line.size();
      bracket("(");
      line.insert(line.end(), argument.begin(), argument.end());
      bracket(")");
      line[start].after_space = token.after_space;
    }
    take_line(line, origin, depth + 1);
  }
}

}  // namespace zkm::zkasm
