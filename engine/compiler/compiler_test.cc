#include "compiler/compiler.h"

#include <gmock/gmock.h>

#include <cstdlib>

#include "compiler/testing/c_programs.h"
#include "machine/error.h"

namespace zkm::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

std::vector<std::string> messages(const Buffers& files,
                                  std::vector<std::filesystem::path> sources = {"main.c"}) {
  const ScratchFolder folder;
  for (const auto& [name, text] : files) folder.write(name, text);
  std::vector<std::string> printed;
  for (const auto& diagnostic : compile({folder.path(), std::move(sources), {}, {}}).diagnostics) {
    printed.push_back(to_string(diagnostic));
  }
  return printed;
}

TEST(Compiler, CountsColumnsInCharacters) {
  EXPECT_THAT(messages({{"main.c", "\xef\xbb\xbf/* é */ int x = y;\r\n/* 語 */ int z = w;\r\n"}}),
              ElementsAre("main.c:1:17: error: use of undeclared identifier 'y'",
                          "main.c:2:17: error: use of undeclared identifier 'w'"));
}

TEST(Compiler, ReportsErrorsInHeadersAndInEverySource) {
  EXPECT_THAT(messages({{"main.c", "#include \"my lib/a.h\"\n"},
                        {"my lib/a.h", "\nint a"},
                        {"b.c", "#include <none.h>\n"}},
                       {"main.c", "b.c"}),
              ElementsAre(StartsWith("my lib/a.h:2:6: error: expected ';'"),
                          "b.c:1:10: error: 'none.h' file not found"));
}

TEST(Compiler, PlacesAndExplainsLinkErrors) {
  EXPECT_THAT(
      messages({{"src/main.c", "int absent(void);\nint main(void) {\n  return absent() + 1;\n}"}},
               {"src/main.c"}),
      ElementsAre(StartsWith("src/main.c:3: error: 'absent' is not defined")));
  EXPECT_THAT(messages({{"main.c", "int x;"}}),
              ElementsAre("error: the program has no function main, nor LLVMFuzzerTestOneInput"));
  EXPECT_THAT(messages({{"main.c", "\nint main(void) {}"}, {"b.c", "int main(void) {}"}},
                       {"main.c", "b.c"}),
              ElementsAre(StartsWith("main.c:2: error: 'main' is defined more than once")));
}

TEST(Compiler, TakesNoSourceForAnOption) {
  EXPECT_THAT(messages({{"-v.c", "int main(void) {}"}, {"@b.c", ""}}, {"-v.c", "@b.c"}), IsEmpty());
}

TEST(Compiler, RefusesOtherFlags) {
  for (const char* flag : {"-fplugin=x.so", "-o/x", "@file", "-O4", "-D", "-I", ""}) {
    EXPECT_THROW(check_flag(flag), InputError) << flag;
  }
}

TEST(Compiler, ReadsBuffersBeforeFiles) {
  const ScratchFolder folder;
  folder.write("main.c", "#include <a.h>\n#include \"b.h\"\nint main(void) { return A + B + C; }");
  folder.write("include/a.h", "#define A 1");
  folder.write("b.h", "#define B 20");
  const auto built = compile(
      {folder.path(), {"main.c"}, {"-Iinclude", "-DC=100"}, {{"include/a.h", "#define A 3"}}});
  EXPECT_EQ(run_program(built.program.value()).ending, "the program exited with status 123");
}

TEST(Compiler, GivesTheSameImageFromABufferWithOrWithoutItsFile) {
  const std::string source = "#include <stdio.h>\nint main(void) { puts(__FILE__); }";
  const ScratchFolder folder;
  const Compilation unsaved{folder.path(), {"main.c"}, {}, {{"main.c", source}}};
  const Program saved = compile_text(source);
  EXPECT_TRUE(compile(unsaved).program.value().image == saved.image);
  folder.write("main.c", "#error");
  EXPECT_TRUE(compile(unsaved).program == saved);
}

TEST(Compiler, GivesTheSameProgramAnywhere) {
  const std::string source =
      "#include <assert.h>\n#include <stdio.h>\n#include <zkm.h>\n"
      "int main(int count, char **words) {\n"
      "  assert(count == 1);\n"
      "  puts(__FILE__ \" \" __DATE__ \" \" __TIME__ \" \" __TIMESTAMP__);\n}\n";
  std::string windows = "\xef\xbb\xbf";
  for (const char c : source) windows += c == '\n' ? std::string("\r\n") : std::string(1, c);

  const ScratchFolder other;
  const auto file = other.write("déjà vu $HOME/main.c", windows);
  setenv("CPATH", other.write("include/stdio.h", "#error").parent_path().c_str(), 1);
  const auto built = compile({file.parent_path(), {"main.c"}, {}, {}});
  unsetenv("CPATH");

  const Program program = compile_text(source);
  EXPECT_TRUE(built.program == program);
  EXPECT_EQ(run_program(program).output, "main.c Jan  1 1970 00:00:00 Thu Jan  1 00:00:00 1970\n");
}

TEST(Compiler, TiesCodeAndDataToTheSource) {
  const auto [image, debug] = compile_text(
      "#include <stdio.h>\nint counts[5];\nint main(void) {\n  counts[1] = 7;\n  puts(\"\");\n}",
      {"-O0"});
  const Symbol main = *std::ranges::find(debug.code_symbols, "main", &Symbol::name);
  std::vector<std::uint32_t> lines;
  for (CodeIndex i = 0; i < image.code.size(); ++i) {
    const auto [file, line] = debug.lines[i];
    if (line == 0 || image.addresses[i] == kNowhere) continue;
    const bool in_main = image.addresses[i] - main.address < main.size;
    ASSERT_EQ(debug.files[file].library, !in_main) << debug.files[file].path;
    if (in_main && !std::ranges::contains(lines, line)) lines.push_back(line);
  }
  EXPECT_THAT(lines, ElementsAre(3, 4, 5, 6));
  EXPECT_EQ(std::ranges::find(debug.data_symbols, "counts", &Symbol::name)->size, 20);
  EXPECT_THAT(debug.files, Contains(DebugInfo::File{"/libc/musl/src/stdio/puts.c", true}));
  for (const auto& file : debug.files) EXPECT_THAT(file.path, Not(HasSubstr(".toolchain")));
}

TEST(Compiler, DropsWhatIsNotUsedAtEveryLevel) {
  for (const char* level : {"-O0", "-O2"}) {
    const auto [image, debug] =
        compile_text("#include <zkm.h>\nchar unused[99999] = {1};\nint main(void) {}", {level});
    const auto layer = std::ranges::find(debug.code_symbols, "__zkm_system_call", &Symbol::name);
    ASSERT_NE(layer, debug.code_symbols.end());
    EXPECT_LT(std::ranges::find(image.addresses, layer->address) - image.addresses.begin(), 600);
    EXPECT_LT(image.static_words, 200);
    EXPECT_FALSE(image.reveal_block);
  }
}

}  // namespace
}  // namespace zkm::testing
