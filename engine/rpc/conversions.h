#pragma once

#include <algorithm>
#include <span>
#include <stdexcept>

#include "machine/program.h"
#include "machine/statement.h"
#include "machine/witness.h"
#include "rpc/messages.h"

// Between the engine's own types and those of the messages. What comes in is validated.
namespace zkm::rpc {

// The value of a message's enumeration that the engine spells `name`.
template <class Enum>
Enum named(std::string_view name) {
  const auto names = names_of(Enum{});
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw std::logic_error("the messages lack '" + std::string(name) + "'");
  return static_cast<Enum>(found - names.begin());
}

Bytes pack(std::span<const Word> words);
std::vector<Word> unpack(const Bytes& packed);

std::vector<messages::Diagnostic> to_message(const std::vector<Diagnostic>& diagnostics);

messages::Statement to_message(const Statement& statement, const Program& program);

struct StatementWithDebugInfo {
  Statement statement;
  DebugInfo debug;
};
StatementWithDebugInfo from_message(const messages::Statement& message);

// Without `has_stdin` or `has_tape`, that input is left for the console to ask for.
messages::Witness to_message(Witness witness, bool has_stdin, bool has_tape);
Witness from_message(messages::Witness message);

}  // namespace zkm::rpc
