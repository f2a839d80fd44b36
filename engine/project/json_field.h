#pragma once

#include <initializer_list>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

namespace zkm {

using Json = nlohmann::ordered_json;

// Throws ManifestError, with the place of a syntax error.
Json parse_json(std::string_view text);

// A value in zkm.json that knows its place. Whatever is not as asked throws ManifestError.
class JsonField {
 public:
  JsonField(const Json& value, std::string_view text) : value_(&value), text_(text) {}

  [[nodiscard]] const Json& value() const { return *value_; }

  void expect_object_with(std::initializer_list<std::string_view> known_keys) const;
  [[nodiscard]] std::optional<JsonField> find(const std::string& key) const;
  [[nodiscard]] JsonField at(const std::string& key, std::string_view example) const;
  [[nodiscard]] std::vector<JsonField> items() const;
  [[nodiscard]] std::string string() const;
  [[nodiscard]] std::uint64_t number(std::uint64_t least, std::uint64_t most) const;

  // `problem` follows the field's name: "must be a string".
  [[noreturn]] void fail(std::string_view problem) const;

 private:
  const Json* value_;
  std::string_view text_;
  std::string name_;        // Such as "witnesses[1].stdin"; empty for the whole file.
  std::size_t offset_ = 0;  // Of its key in `text_`, or as near as a search for it comes.
};

}  // namespace zkm
