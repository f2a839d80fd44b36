#pragma once

#include <map>
#include <string>
#include <vector>

#include "machine/linked_oracles.h"
#include "machine/oracles.h"
#include "machine/serialization.h"
#include "machine/text.h"
#include "service/names.h"

// What OracleHost and its child say to each other, a line of hex for each message. The child gets a
// Linking and replies with a Registry. To each OracleQuestion it replies with one or more optional
// OracleAnswers and then an empty one.
namespace zkm {

struct LibraryFile {
  std::string name;  // As the user knows it.
  std::string path;  // Absolute.
};

struct Linking {
  Bytes program;
  Bytes settings;
  std::vector<LibraryFile> libraries;
  // Goes before each of the child's messages, since the libraries print into the same stream.
  std::string marker;
};

struct Registry {
  std::map<Word, OracleLabel> oracles;
  std::optional<std::string> failure;
};

void fields(auto& archive, LibraryFile& file) { archive(file.name, file.path); }
void fields(auto& archive, Linking& linking) {
  archive(linking.program, linking.settings, linking.libraries, linking.marker);
}
void fields(auto& archive, OracleLabel& label) { archive(label.name, label.argument_count); }
void fields(auto& archive, Registry& registry) { archive(registry.oracles, registry.failure); }
void fields(auto& archive, OracleQuestion& question) {
  archive(question.id, question.time, question.inputs, question.pending);
}
void fields(auto& archive, OracleAnswer& answer) {
  archive(answer.name, answer.argument_count, answer.words, answer.failure);
}

std::string to_line(const auto& message) {
  Encoder encoder;
  encoder(message);
  return to_hex(std::as_bytes(std::span(encoder.bytes)));
}

template <class Message>
Message from_line(std::string_view line) {
  const Bytes bytes = unhex(line);
  Decoder decoder(bytes, "a message of the oracles' process");
  Message message;
  decoder(message);
  return message;
}

}  // namespace zkm
