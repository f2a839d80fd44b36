#include "project/manifest.h"

#include <algorithm>
#include <charconv>
#include <format>
#include <limits>
#include <set>

#include "compiler/compiler.h"
#include "machine/text.h"
#include "project/json_field.h"

namespace zkm {
namespace {

constexpr Cycle kMaxExactInteger = Cycle{1} << 53;

// Puts the field's place on an InputError from `parse`.
template <class Parse>
auto parse_at(const JsonField& field, const std::string& text, Parse parse) {
  try {
    return parse(text);
  } catch (const InputError& error) {
    field.fail(std::format("is wrong: {}", error.what()));
  }
}

std::filesystem::path read_path(const JsonField& field) {
  std::string path = field.string();
  if (path.empty() || path.contains('\0')) field.fail("must name a file or folder");
  std::ranges::replace(path, '\\', '/');
  return std::filesystem::path(path).lexically_normal();
}

Bytes read_hex(const JsonField& field) {
  std::string digits = field.string();
  std::erase(digits, ' ');
  Bytes bytes(digits.size() / 2);
  const char* next = digits.data();
  for (std::uint8_t& byte : bytes) {
    if (std::from_chars(next, next + 2, byte, 16).ptr == next + 2) next += 2;
  }
  if (next != digits.data() + digits.size()) field.fail("must be pairs of hex digits, without 0x");
  return bytes;
}

Bytes to_bytes(std::string_view text) { return {text.begin(), text.end()}; }

Content read_input(const JsonField& field) {
  if (!field.value().is_object() || field.value().size() != 1) {
    field.fail(R"(must be one of {"file": "NAME"}, {"text": "TEXT"} and {"hex": "DIGITS"})");
  }
  field.expect_object_with({"file", "text", "hex"});
  if (const auto file = field.find("file")) return read_path(*file);
  if (const auto text = field.find("text")) return to_bytes(text->string());
  return read_hex(*field.find("hex"));
}

Content read_tape(const JsonField& field) {
  if (!field.value().is_array()) return read_input(field);
  std::string text;
  for (const JsonField& word : field.items()) {
    text += std::format("{} ", word.number(0, std::numeric_limits<Word>::max()));
  }
  return to_bytes(text);
}

Delay read_delay(const JsonField& field) {
  return parse_at(field, field.value().is_number() ? field.value().dump() : field.string(),
                  parse_delay);
}

std::vector<JsonField> items_at(const JsonField& field, const std::string& key) {
  return field.find(key).transform(&JsonField::items).value_or(std::vector<JsonField>{});
}

std::vector<std::string> read_strings(const JsonField& field) {
  std::vector<std::string> strings;
  for (const JsonField& item : field.items()) strings.push_back(item.string());
  return strings;
}

std::map<std::string, Content> read_files(const JsonField& field) {
  if (!field.value().is_object())
    field.fail(R"(must be an object such as {"NAME": {"file": "PATH"}})");
  std::map<std::string, Content> files;
  for (const auto& entry : field.value().items())
    files[entry.key()] = read_input(*field.find(entry.key()));
  return files;
}

StatementSettings read_statement(const JsonField& field) {
  field.expect_object_with({"protocol", "memory", "cycles", "delay", "register_delay", "accept",
                            "also_faults", "fault_in", "public", "public_arguments",
                            "public_files"});
  StatementSettings settings{
      .protocol = field.find("protocol").transform(&JsonField::string),
      .delay = field.find("delay").transform(read_delay),
      .register_delay = field.find("register_delay").transform(read_delay),
      .fault_in = field.find("fault_in").transform(&JsonField::string),
      .public_input = field.find("public").transform(read_input),
      .public_arguments = field.find("public_arguments").transform(read_strings),
  };
  if (const auto memory = field.find("memory"))
    settings.memory = memory->number(1, kMaxMemoryWords);
  if (const auto cycles = field.find("cycles"))
    settings.cycles = cycles->number(1, kMaxExactInteger);
  if (const auto accept = field.find("accept"))
    settings.accept = parse_at(*accept, accept->string(), parse_accept);
  if (const auto also = field.find("also_faults"))
    settings.also_faults = parse_at(*also, also->string(), parse_also_faults);
  if (const auto files = field.find("public_files")) settings.public_files = read_files(*files);
  return settings;
}

WitnessSource read_witness(const JsonField& field) {
  field.expect_object_with({"name", "stdin", "tape", "dir", "arguments"});
  WitnessSource witness{
      .name = field.at("name", R"("NAME")").string(),
      .standard_input = field.find("stdin").transform(read_input),
      .tape = field.find("tape").transform(read_tape),
      .dir = field.find("dir").transform(read_path),
  };
  if (witness.name.empty()) field.fail("has an empty name");
  if (const auto arguments = field.find("arguments")) witness.arguments = read_strings(*arguments);
  return witness;
}

// The format comes first, since a later one may have other keys.
void check_format(const JsonField& root) {
  if (!root.value().is_object()) root.fail("must be an object, in { }");
  const JsonField format = root.at("format", std::to_string(kManifestFormat));
  if (format.number(1, std::numeric_limits<Word>::max()) != kManifestFormat) {
    format.fail(
        std::format("is newer than {}, which this zkm reads; update ZKM Studio", kManifestFormat));
  }
}

Json write_input(const Content& content) {
  if (const auto* path = std::get_if<std::filesystem::path>(&content))
    return {{"file", path->generic_string()}};
  const auto& bytes = std::get<Bytes>(content);
  const Json text = std::string(bytes.begin(), bytes.end());
  try {
    std::ignore = text.dump();
    return {{"text", text}};
  } catch (const Json::type_error&) {  // It is not UTF-8.
    return {{"hex", to_hex(std::as_bytes(std::span(bytes)))}};
  }
}

}  // namespace

Manifest parse_manifest(std::string_view text) {
  const Json json = parse_json(text);
  const JsonField root(json, text);
  check_format(root);
  root.expect_object_with({"$schema", "format", "title", "description", "sources", "flags",
                           "oracles", "statement", "witnesses"});

  Manifest manifest{
      .title = root.find("title").transform(&JsonField::string).value_or(""),
      .description = root.find("description").transform(&JsonField::string).value_or(""),
      .statement = root.find("statement").transform(read_statement).value_or(StatementSettings{}),
  };
  const JsonField sources = root.at("sources", R"(["main.c"])");
  for (const JsonField& source : sources.items()) manifest.sources.push_back(read_path(source));
  if (manifest.sources.empty()) sources.fail("must name at least one file");

  for (const JsonField& flag : items_at(root, "flags")) {
    parse_at(flag, manifest.flags.emplace_back(flag.string()), check_flag);
  }
  for (const JsonField& path : items_at(root, "oracles"))
    manifest.oracles.push_back(read_path(path));
  std::set<std::string> names;
  for (const JsonField& field : items_at(root, "witnesses")) {
    const std::string& name = manifest.witnesses.emplace_back(read_witness(field)).name;
    if (!names.insert(name).second) field.fail(std::format("repeats the name {}", quote(name)));
  }
  return manifest;
}

std::string add_witness(std::string_view text, const WitnessSource& witness) {
  if (witness.name.empty()) throw InputError("a witness needs a name");
  if (std::ranges::contains(parse_manifest(text).witnesses, witness.name, &WitnessSource::name)) {
    throw InputError(std::format("there is already a witness named {}; choose another name",
                                 quote(witness.name)));
  }
  Json entry{{"name", witness.name}};
  if (witness.standard_input) entry["stdin"] = write_input(*witness.standard_input);
  if (witness.tape) entry["tape"] = write_input(*witness.tape);
  if (witness.dir) entry["dir"] = witness.dir->generic_string();
  if (!witness.arguments.empty()) entry["arguments"] = witness.arguments;

  Json json = parse_json(text);
  json["witnesses"].push_back(std::move(entry));
  return json.dump(2) + '\n';
}

}  // namespace zkm
