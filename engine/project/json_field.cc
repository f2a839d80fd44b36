#include "project/json_field.h"

#include <algorithm>
#include <format>
#include <set>

#include "assembler/suggestion.h"
#include "compiler/tool_messages.h"
#include "machine/text.h"
#include "project/manifest.h"

namespace zkm {
namespace {

constexpr int kMaxDepth = 16;
constexpr std::size_t kMaxKeys = 256;

ManifestError error_at(std::string_view text, std::size_t offset, std::string message) {
  const std::string_view before = text.substr(0, offset);
  return ManifestError({
      .file = std::string(kManifestName),
      .line = 1 + static_cast<unsigned>(std::ranges::count(before, '\n')),
      .column = column_after(before.substr(before.rfind('\n') + 1)),
      .message = std::move(message),
  });
}

}  // namespace

Json parse_json(std::string_view text) {
  // The library would keep the last of two equal keys, and say nothing.
  std::vector<std::set<std::string>> keys;
  const auto check = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    if (depth > kMaxDepth) throw error_at(text, 0, "it is nested too deeply");
    if (event == Json::parse_event_t::object_start) keys.emplace_back();
    if (event == Json::parse_event_t::object_end) keys.pop_back();
    if (event != Json::parse_event_t::key) return true;
    if (keys.back().size() == kMaxKeys) throw error_at(text, 0, "it has too many keys");
    const auto [key, is_new] = keys.back().insert(parsed.get<std::string>());
    if (!is_new)
      throw error_at(text, 0, std::format("an object has {} twice; remove one", quote(*key)));
    return true;
  };
  try {
    return Json::parse(text, check);
  } catch (const Json::parse_error& error) {
    // The library's message starts with its own code and the place.
    const std::string_view message = error.what();
    throw error_at(text, error.byte - 1, std::string(message.substr(message.find(": ") + 2)));
  } catch (const Json::out_of_range&) {
    throw error_at(text, 0, "it has a number that is too large");
  }
}

void JsonField::fail(std::string_view problem) const {
  throw error_at(text_, offset_, std::format("{} {}", name_.empty() ? "the file" : name_, problem));
}

void JsonField::expect_object_with(std::initializer_list<std::string_view> known_keys) const {
  std::string listed;
  for (const std::string_view key : known_keys)
    listed += std::format("{}\"{}\"", listed.empty() ? "" : ", ", key);
  if (!value_->is_object()) fail("must be an object, with keys among " + listed);

  for (const auto& [key, ignored] : value_->items()) {
    if (std::ranges::contains(known_keys, key)) continue;
    throw error_at(
        text_, find(key)->offset_,
        std::format(
            "{} is not a key{}; {}", quote(key), name_.empty() ? "" : " of " + name_,
            zkasm::suggest(key, {known_keys.begin(), known_keys.end()}, "the keys are " + listed)));
  }
}

std::optional<JsonField> JsonField::find(const std::string& key) const {
  if (!value_->contains(key)) return std::nullopt;
  JsonField field(value_->at(key), text_);
  field.name_ = name_.empty() ? key : name_ + '.' + key;
  const std::size_t found = text_.find('"' + key + '"', offset_);
  field.offset_ = found == std::string_view::npos ? offset_ : found;
  return field;
}

JsonField JsonField::at(const std::string& key, std::string_view example) const {
  const auto field = find(key);
  if (!field) fail(std::format("lacks \"{0}\"; add \"{0}\": {1}", key, example));
  return *field;
}

std::vector<JsonField> JsonField::items() const {
  if (!value_->is_array()) fail("must be a list; put it in [ ]");
  std::vector<JsonField> items;
  std::size_t offset = offset_;
  for (const Json& item : *value_) {
    // An object is found by its first key, which tells it from the object before.
    if (item.is_object() && !item.empty()) {
      const std::size_t found = text_.find('"' + item.begin().key() + '"', offset + 1);
      if (found != std::string_view::npos) offset = found;
    }
    JsonField field(item, text_);
    field.name_ = std::format("{}[{}]", name_, items.size());
    field.offset_ = offset;
    items.push_back(std::move(field));
  }
  return items;
}

std::string JsonField::string() const {
  if (!value_->is_string()) fail("must be a string, in double quotes");
  return value_->get<std::string>();
}

std::uint64_t JsonField::number(std::uint64_t least, std::uint64_t most) const {
  if (!value_->is_number_unsigned() || *value_ < least || *value_ > most) {
    fail(std::format("must be a whole number from {} to {}, without quotes", least, most));
  }
  return value_->get<std::uint64_t>();
}

}  // namespace zkm
