#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "machine/debug_info.h"

namespace zkm::zkasm {

struct Token {
  enum class Kind : std::uint8_t { kName, kDirective, kNumber, kCharacter, kString, kSign };

  Kind kind = Kind::kSign;
  std::string_view text;
  SourceLine place;
  unsigned column = 0;
  bool after_space = false;
  unsigned scope = 0;  // For a macro's own label: which expansion it belongs to.

  [[nodiscard]] bool is(std::string_view sign) const { return kind == Kind::kSign && text == sign; }
  // Names are compared in this form, without regard to case.
  [[nodiscard]] std::string key() const;
};

using Tokens = std::span<const Token>;

// A mistake in the source. The rest of its line is dropped, and assembly goes on to find others.
struct SourceError : std::runtime_error {
  SourceError(const Token& token, const std::string& message)
      : std::runtime_error(message), at(token) {}

  Token at;
};

// The tokens of one line, without its comment. They point into `line`.
std::vector<Token> tokenize(std::string_view line, SourceLine place);

// Divides at commas and spaces, except within brackets and around a binary operator.
std::vector<Tokens> split_operands(Tokens tokens);

// The bytes that a string or character token stands for.
std::string unescape(const Token& token);

unsigned count_characters(std::string_view utf8);

}  // namespace zkm::zkasm
