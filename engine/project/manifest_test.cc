#include "project/manifest.h"

#include <gmock/gmock.h>

#include "compiler/testing/c_programs.h"
#include "project/json_field.h"

namespace zkm::testing {
namespace {

using std::filesystem::path;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using ::testing::ThrowsMessage;

std::string error_in(const std::string& text) {
  try {
    parse_manifest(text);
  } catch (const ManifestError& error) {
    return error.what();
  }
  return "no error";
}

// `members` are on line 2.
std::string with(const std::string& members) {
  return "{\"format\": 1, \"sources\": [\"a.c\"],\n" + members + "}";
}

TEST(Manifest, ReadsEveryKeyAsSavedOnWindows) {
  const Manifest manifest = parse_manifest(
      "\xef\xbb\xbf{\r\n"
      R"("format": 1, "title": "T", "description": "D", "sources": ["./a.c", "lib\\é.c"],
      "flags": ["-O0", "-DN=1"],
      "statement": {"protocol": "p", "memory": 64, "cycles": 5000000000, "delay": 0.5,
                    "register_delay": "strict", "accept": "exit", "public": {"hex": "00 fF"}},
      "witnesses": [{"name": "w", "stdin": {"text": "x"}, "tape": [3, 4294967295], "dir": "d",
                     "arguments": ["-v"]}, {"name": "v", "tape": {"file": "t"}}])"
      "\r\n}\r\n");
  EXPECT_EQ(manifest.title + manifest.description, "TD");
  EXPECT_THAT(manifest.sources, ElementsAre("a.c", "lib/é.c"));
  EXPECT_THAT(manifest.flags, ElementsAre("-O0", "-DN=1"));
  const auto& [protocol, memory, cycles, delay, register_delay, accept, also_faults, fault_in,
               public_input, public_arguments, public_files] = manifest.statement;
  EXPECT_EQ(std::tie(protocol, memory, cycles, accept),
            std::make_tuple("p", 64U, 5'000'000'000U, Accept::kExit));
  EXPECT_EQ(std::tie(delay, register_delay), std::tuple(Delay{1, 2}, Delay{}));
  EXPECT_EQ(public_input, Content(Bytes{0, 255}));
  EXPECT_THAT(manifest.witnesses,
              ElementsAre(WitnessSource{"w", bytes_of("x"), bytes_of("3 4294967295 "), "d", {"-v"}},
                          WitnessSource{.name = "v", .tape = path("t")}));
}

TEST(Manifest, GivesThePlaceAndTheLikelyFix) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "zkm.json:1:1: error: attempting to parse an empty input"},
      {with(R"("title": "é",)"), "zkm.json:2:14: error: syntax error"},
      {"[]", "the file must be an object"},
      {R"({"sources": []})", R"(add "format": 1)"},
      {R"({"format": 2, "new": 1})", "update ZKM Studio"},
      {R"({"format": 1, "sources": "a.c"})", "sources must be a list"},
      {R"({"format": 1, "sources": []})", "at least one file"},
      {with(R"(  "titel": "")"),
       R"(zkm.json:2:3: error: "titel" is not a key; did you mean title?)"},
      {with(R"("statement": {"size": 1})"), R"(of statement; the keys are "protocol", "memory")"},
      {with(R"("statement": {"memory": "64"})"), "2:15: error: statement.memory must be a whole"},
      {with(R"("statement": {"memory": 1e999})"), "too large"},
      {with(R"("statement": {"cycles": -1})"), "statement.cycles must be a whole"},
      {with(R"("statement": {"accept": "crash"})"), "write qed, exit, fault or abort"},
      {with(R"("statement": {"public": "a.txt"})"), R"({"file": "NAME"})"},
      {with(R"("statement": {"public": {"hex": "abc"}})"), "pairs of hex digits"},
      {with(R"("statement": {"public": {"hex": "0x12"}})"), "pairs of hex digits"},
      {with(R"("flags": ["-fplugin=a.so"])"), "flags[0] is wrong"},
      {with(R"("witnesses": [{"name": "a", "tape": [4294967296]}])"), "witnesses[0].tape[0] must"},
      {with("\"witnesses\": [{\"name\": \"a\"},\n{\"name\": \"a\"}]"),
       "3:2: error: witnesses[1] repeats"},
      {with(R"("sources": ["b.c"])"), R"("sources" twice)"},
      {std::string(100'000, '['), "nested too deeply"},
  };
  for (const auto& [text, expected] : cases) EXPECT_THAT(error_in(text), HasSubstr(expected));
}

TEST(Manifest, AddsAWitnessWithAnyBytes) {
  const WitnessSource typed{
      .name = "a \"b\"", .standard_input = bytes_of("é\r\n"), .tape = bytes_of("1 2")};
  const WitnessSource binary{"c", Bytes{0xff, 0}, {}, "dir", {"x"}};
  const std::string text = add_witness(add_witness(with(R"("title": "T")"), typed), binary);
  EXPECT_THAT(parse_manifest(text).witnesses, ElementsAre(typed, binary));
  EXPECT_THAT(text, StartsWith("{\n  \"format\": 1,\n  \"sources\""));
  EXPECT_THAT(text, HasSubstr(R"("text": "é\r\n")"));
  EXPECT_THAT([&] { add_witness(text, binary); }, ThrowsMessage<InputError>(HasSubstr("already")));
}

// The parser lists its keys when it meets one that is like none of them.
TEST(Manifest, HasTheKeysOfItsSchema) {
  const Json schema =
      Json::parse(file_content(ZKM_SOURCE_FOLDER "/engine/project/zkm.schema.json"));
  const auto keys_at = [&](const std::string& pointer) {
    std::string keys;
    for (const auto& entry : schema[Json::json_pointer(pointer + "/properties")].items()) {
      keys += (keys.empty() ? "the keys are \"" : ", \"") + entry.key() + '"';
    }
    return ::testing::EndsWith(keys);
  };
  EXPECT_THAT(error_in(with(R"("????????": 0)")), keys_at(""));
  EXPECT_THAT(error_in(with(R"("statement": {"????????": 0})")), keys_at("/properties/statement"));
  EXPECT_THAT(error_in(with(R"("witnesses": [{"????????": 0}])")),
              keys_at("/properties/witnesses/items"));
  EXPECT_THAT(error_in(with(R"("statement": {"public": {"????????": 0}})")),
              keys_at("/definitions/content"));
}

}  // namespace
}  // namespace zkm::testing
