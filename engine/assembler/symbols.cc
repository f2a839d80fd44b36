#include "assembler/symbols.h"

#include <algorithm>
#include <array>
#include <format>
#include <utility>

#include "assembler/suggestion.h"
#include "machine/oracle_table.h"
#include "machine/text.h"

namespace zkm::zkasm {
namespace {

using enum Token::Kind;
using Value = std::int64_t;

constexpr unsigned kMaxDepth = 64;

// The number in a name of the form r12, however large.
std::optional<std::uint64_t> register_number(const Token& token) {
  const bool numbered = token.kind == kName && (token.text[0] == 'r' || token.text[0] == 'R') &&
                        token.text.find_first_not_of("0123456789", 1) == std::string_view::npos;
  return numbered ? parse_number(token.text.substr(1)) : std::nullopt;
}

// As in C; 0 for a token that is no binary operator.
int precedence(const Token& token) {
  static constexpr std::array<std::pair<std::string_view, int>, 10> kOperators{{{"|", 1},
                                                                                {"^", 2},
                                                                                {"&", 3},
                                                                                {"<<", 4},
                                                                                {">>", 4},
                                                                                {"+", 5},
                                                                                {"-", 5},
                                                                                {"*", 6},
                                                                                {"/", 6},
                                                                                {"%", 6}}};
  for (const auto& [sign, level] : kOperators) {
    if (token.is(sign)) return level;
  }
  return 0;
}

Value fitting(__int128 value, const Token& at) {
  if (value < -(Value{1} << 62) || value > Value{1} << 62) {
    throw SourceError(at, "this value is far too large; a word holds 32 bits");
  }
  return static_cast<Value>(value);
}

__int128 apply(const Token& sign, __int128 x, __int128 y) {
  const char op = sign.text[0];
  if ((op == '/' || op == '%') && y == 0) throw SourceError(sign, "this divides by zero");
  if ((op == '<' || op == '>') && (y < 0 || y > 62)) {
    throw SourceError(sign, "a shift must be by 0 to 62 places");
  }
  // clang-format off
  switch (op) {
    case '|': return x | y;
    case '^': return x ^ y;
    case '&': return x & y;
    case '<': return x << y;
    case '>': return x >> y;
    case '+': return x + y;
    case '-': return x - y;
    case '*': return x * y;
    case '/': return x / y;
    default:  return x % y;
  }
  // clang-format on
}

}  // namespace

class Symbols::Parser {
 public:
  Parser(Symbols& symbols, Tokens tokens)
      : symbols_(symbols), rest_(tokens), last_(tokens.back()) {}

  Value whole(unsigned depth) {
    const Value value = binary(1, depth);
    if (!rest_.empty()) {
      throw SourceError(rest_.front(),
                        std::format("{} is out of place", quote(rest_.front().text)));
    }
    return value;
  }

 private:
  const Token& take() {
    if (rest_.empty())
      throw SourceError(last_, "a value or a closing bracket is missing after this");
    return std::exchange(rest_, rest_.subspan(1)).front();
  }

  Value binary(int least, unsigned depth) {
    Value value = unary(depth);
    while (!rest_.empty() && precedence(rest_.front()) >= least) {
      const Token& sign = take();
      value = fitting(apply(sign, value, binary(precedence(sign) + 1, depth)), sign);
    }
    return value;
  }

  Value unary(unsigned depth) {
    const Token& token = take();
    if (depth > kMaxDepth) {
      throw SourceError(
          token, std::format("this is nested over {} deep, or defined by itself", kMaxDepth));
    }
    if (token.is("+")) return unary(depth + 1);
    if (token.is("-")) return -unary(depth + 1);
    if (token.is("~")) return ~unary(depth + 1) & 0xffffffff;
    if (token.is("(")) {
      const Value value = binary(1, depth + 1);
      if (!take().is(")")) throw SourceError(token, "this bracket is not closed");
      return value;
    }
    if (token.kind == kName) return symbols_.look_up(token, depth);
    if (const auto number = parse_number(token.text)) return fitting(*number, token);
    if (token.kind == kCharacter && unescape(token).size() == 1) {
      return static_cast<unsigned char>(unescape(token)[0]);
    }
    throw SourceError(token, std::format("{} is not a value; write one as in 42, 0x2a or '*'",
                                         quote(token.text)));
  }

  Symbols& symbols_;
  Tokens rest_;
  const Token& last_;
};

void Symbols::define_label(const Token& name, Address address) { define({name, {}, address}); }

void Symbols::define_constant(const Token& name, Tokens value) {
  define({name, {value.begin(), value.end()}, std::nullopt});
}

void Symbols::define(const Definition& definition) {
  const Token& name = definition.name;
  if (name.kind != kName || register_number(name)) {
    throw SourceError(name, std::format("{} cannot be a name; start with a letter, and avoid the "
                                        "registers' names",
                                        quote(name.text)));
  }
  const auto [existing, added] = definitions_.try_emplace(name.key(), definition);
  if (!added) {
    throw SourceError(name, std::format("{} is already defined on line {}; rename one of them",
                                        name.text, existing->second.name.place.line));
  }
}

std::optional<Register> Symbols::register_of(Tokens operand, unsigned depth) const {
  if (operand.size() != 1 || depth > kMaxDepth) return std::nullopt;
  const Token& token = operand.front();
  if (const auto number = register_number(token)) {
    if (*number < kRegisterCount) return static_cast<Register>(*number);
    throw SourceError(token,
                      std::format("there is no {}; the registers are r0 to r31", token.text));
  }
  const auto found = definitions_.find(token.key());
  if (found == definitions_.end()) return std::nullopt;
  return register_of(found->second.expression, depth + 1);
}

Word Symbols::value_of(Tokens operand) {
  const Value value = Parser(*this, operand).whole(0);
  if (value < -Value{0x80000000} || value > 0xffffffff) {
    throw SourceError(
        operand.front(),
        std::format("{} does not fit 32 bits; the largest word is 4294967295", value));
  }
  return static_cast<Word>(value);
}

Value Symbols::look_up(const Token& name, unsigned depth) {
  if (register_number(name)) {
    throw SourceError(name, "a register cannot be part of a value; make it an operand of its own");
  }
  if (const auto found = definitions_.find(name.key()); found != definitions_.end()) {
    Definition& definition = found->second;
    if (!definition.value) definition.value = Parser(*this, definition.expression).whole(depth + 1);
    return *definition.value;
  }
  std::vector<std::string_view> known;
  for (const OracleInfo& oracle : oracle_table()) {
    if (oracle.name == name.key()) return std::to_underlying(oracle.id);
    known.push_back(oracle.name);
  }
  for (const auto& [key, definition] : definitions_) known.push_back(definition.name.text);
  throw SourceError(name, std::format("{} is not defined; {}", quote(name.text),
                                      suggest(name.text, known, "add a label or a .const")));
}

}  // namespace zkm::zkasm
