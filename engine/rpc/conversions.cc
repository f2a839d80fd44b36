#include "rpc/conversions.h"

#include <bit>
#include <utility>

#include "machine/error.h"
#include "machine/statement_fields.h"

namespace zkm::rpc {
namespace {

static_assert(std::endian::native == std::endian::little, "packed words are copied as they are");

messages::Severity to_message(Severity severity) {
  switch (severity) {
    case Severity::kError:
      return messages::Severity::kError;
    case Severity::kWarning:
      return messages::Severity::kWarning;
    case Severity::kNote:
      return messages::Severity::kNote;
  }
  std::unreachable();
}

}  // namespace

Bytes pack(std::span<const Word> words) {
  const auto* first = reinterpret_cast<const std::uint8_t*>(words.data());
  return {first, first + words.size_bytes()};
}

std::vector<Word> unpack(const Bytes& packed) {
  if (packed.size() % sizeof(Word) != 0) throw InputError("packed words end within a word");
  std::vector<Word> words(packed.size() / sizeof(Word));
  std::ranges::copy(packed, reinterpret_cast<std::uint8_t*>(words.data()));
  return words;
}

std::vector<messages::Diagnostic> to_message(const std::vector<Diagnostic>& diagnostics) {
  std::vector<messages::Diagnostic> result;
  result.reserve(diagnostics.size());
  for (const auto& [severity, file, line, column, length, message] : diagnostics) {
    result.push_back({to_message(severity), file, line, column, length, message});
  }
  return result;
}

messages::Statement to_message(const Statement& statement, const Program& program) {
  return {.program = encode_program(program),
          .settings = encode_settings(statement),
          .cycles = statement.cycles,
          .protocol = statement.protocol};
}

StatementWithDebugInfo from_message(const messages::Statement& message) {
  Program program = decode_program(message.program);
  Statement statement;
  if (message.settings) {
    statement = decode_settings(*message.settings, std::move(program.image));
  } else {
    statement.image = std::make_shared<const Image>(std::move(program.image));
    statement.memory_words = default_memory_words(statement);
    validate(statement);
  }
  if (message.cycles) statement.cycles = message.cycles;
  return {std::move(statement), std::move(program.debug)};
}

messages::Witness to_message(Witness witness, bool has_stdin, bool has_tape) {
  messages::Witness message{.arguments = std::move(witness.arguments)};
  if (has_stdin) message.standard_input = std::move(witness.standard_input);
  if (has_tape) message.tape = pack(witness.tape);
  for (auto& [path, contents] : witness.files) message.files.push_back({path, std::move(contents)});
  return message;
}

Witness from_message(messages::Witness message) {
  Witness witness{.arguments = std::move(message.arguments),
                  .standard_input = std::move(message.standard_input).value_or(Bytes{}),
                  .tape = unpack(std::move(message.tape).value_or(Bytes{}))};
  for (auto& [path, contents] : message.files) witness.files[path] = std::move(contents);
  return witness;
}

}  // namespace zkm::rpc
