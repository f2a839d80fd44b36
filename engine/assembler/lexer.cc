#include "assembler/lexer.h"

#include <algorithm>
#include <cctype>
#include <format>

#include "machine/text.h"

namespace zkm::zkasm {
namespace {

using enum Token::Kind;

constexpr std::string_view kSigns = "+-*/%&|^~(),:";
// Text pasted from a paper or a web page often has these.
constexpr std::string_view kNoBreakSpace = "\xc2\xa0";

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_name_part(char c) { return std::isalnum(static_cast<unsigned char>(c)) || c == '_'; }
bool continues_character(char c) { return (c & 0xc0) == 0x80; }

// The length of the token that `rest` starts with.
std::size_t measure(std::string_view rest, Token& token) {
  const auto extent = [&](auto&& belongs) {
    return static_cast<std::size_t>(std::find_if_not(rest.begin() + 1, rest.end(), belongs) -
                                    rest.begin());
  };
  const char first = rest.front();
  if (is_name_part(first) || first == '.') {
    token.kind = first == '.' ? kDirective : is_digit(first) ? kNumber : kName;
    return extent([](char c) { return is_name_part(c) || c == '.'; });
  }
  if (first == '"' || first == '\'') {
    token.kind = first == '"' ? kString : kCharacter;
    for (std::size_t i = 1; i < rest.size(); i += rest[i] == '\\' ? 2 : 1) {
      if (rest[i] == first) return i + 1;
    }
    token.text = rest;
    throw SourceError(token, std::format("this quote is not closed; add {} at its end", first));
  }
  if (rest.starts_with("<<") || rest.starts_with(">>")) return 2;
  if (kSigns.contains(first)) return 1;

  token.text = rest.substr(0, extent(continues_character));
  const bool bracket = first == '[' || first == ']';
  throw SourceError(token, std::format("{} has no meaning in zkasm; {}", quote(token.text),
                                       bracket ? "write an address as in LOAD r1 r2 4"
                                               : "remove it, or start a comment with ;"));
}

bool is_value_end(const Token& token) { return token.kind != kSign || token.is(")"); }

}  // namespace

unsigned count_characters(std::string_view utf8) {
  return static_cast<unsigned>(utf8.size() - std::ranges::count_if(utf8, continues_character));
}

std::string Token::key() const {
  return scope == 0 ? lower_case(text) : std::format("{}@{}", lower_case(text), scope);
}

std::vector<Token> tokenize(std::string_view line, SourceLine place) {
  std::vector<Token> tokens;
  Token token{.place = place, .column = 1};
  while (!line.empty() && line.front() != ';' && line.front() != '#' && !line.starts_with("//")) {
    const bool wide_space = line.starts_with(kNoBreakSpace);
    if (wide_space || std::isspace(static_cast<unsigned char>(line.front()))) {
      line.remove_prefix(wide_space ? kNoBreakSpace.size() : 1);
      token.after_space = true;
      ++token.column;
      continue;
    }
    token.text = line.substr(0, measure(line, token));
    line.remove_prefix(token.text.size());
    tokens.push_back(token);
    token = {.place = place, .column = token.column + count_characters(token.text)};
  }
  return tokens;
}

std::vector<Tokens> split_operands(Tokens tokens) {
  std::vector<Tokens> operands;
  std::size_t start = 0;
  const auto close_at = [&](std::size_t end) {
    if (end > start) operands.push_back(tokens.subspan(start, end - start));
    start = end;
  };
  int depth = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (depth == 0 && token.is(",")) {
      if (i == start) throw SourceError(token, "an operand is missing before this comma");
      close_at(i);
      ++start;
      continue;
    }
    // In `r1 -5` the sign starts an operand; in `n - 5` and `n-5` it subtracts.
    const bool leading_sign = (token.is("-") || token.is("+")) && token.after_space &&
                              i + 1 < tokens.size() && !tokens[i + 1].after_space;
    const bool starts_value = token.kind != kSign || token.is("(") || token.is("~") || leading_sign;
    if (depth == 0 && i > start && starts_value && is_value_end(tokens[i - 1])) close_at(i);
    depth += token.is("(") - token.is(")");
  }
  close_at(tokens.size());
  return operands;
}

std::string unescape(const Token& token) {
  static constexpr std::string_view kEscapes = "nrt0\\'\"";
  static constexpr std::string_view kMeanings{"\n\r\t\0\\'\"", kEscapes.size()};
  std::string bytes;
  const std::string_view body = token.text.substr(1, token.text.size() - 2);
  for (std::size_t i = 0; i < body.size(); ++i) {
    if (body[i] != '\\') {
      bytes += body[i];
    } else if (const std::size_t which = kEscapes.find(body[++i]); which != kEscapes.npos) {
      bytes += kMeanings[which];
    } else {
      throw SourceError(token, R"(unknown escape; there are \n \r \t \0 \\ \' and \")");
    }
  }
  return bytes;
}

}  // namespace zkm::zkasm
