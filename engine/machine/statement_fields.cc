#include "machine/statement_fields.h"

namespace zkm {

Bytes encode_settings(const Statement& statement) {
  Encoder encoder;
  for_each_setting(statement,
                   [&](std::string_view /*name*/, const auto& field) { encoder(field); });
  return std::move(encoder.bytes);
}

Statement decode_settings(std::span<const std::uint8_t> bytes, Image image) {
  Decoder decoder(bytes, "the statement");
  Statement statement{.image = std::make_shared<const Image>(std::move(image)), .protocol = ""};
  for_each_setting(statement, [&](std::string_view /*name*/, auto& field) { decoder(field); });
  decoder.expect_end();
  decoder.check(statement.accept <= Accept::kAbort);
  validate(statement);
  return statement;
}

}  // namespace zkm
