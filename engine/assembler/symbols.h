#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "assembler/lexer.h"

namespace zkm::zkasm {

// Labels and constants, and the values of operands that use them.
class Symbols {
 public:
  void define_label(const Token& name, Address address);
  // A constant is worked out when it is first used, so it may name a later label.
  void define_constant(const Token& name, Tokens value);

  // The register that `operand` names, itself or through constants, if it names one.
  std::optional<Register> register_of(Tokens operand, unsigned depth = 0) const;
  Word value_of(Tokens operand);

 private:
  struct Definition {
    Token name;
    std::vector<Token> expression;
    std::optional<std::int64_t> value;
  };
  class Parser;

  void define(const Definition& definition);
  std::int64_t look_up(const Token& name, unsigned depth);

  std::map<std::string, Definition> definitions_;
};

}  // namespace zkm::zkasm
