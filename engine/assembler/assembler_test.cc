#include "assembler/assembler.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "assembler/disassembler.h"
#include "assembler/lowering.h"
#include "assembler/testing.h"
#include "machine/testing/random_program.h"

namespace zkm {
namespace {

using testing::assemble_text;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::program_of;
using ::testing::StartsWith;

Image image_of(const std::string& text) { return program_of(text).image; }

TEST(Assembler, CoreCodeIsExactlyWhatWasWritten) {
  const Image image = image_of("top: ADD r1 r2 5\nSTORE r3 r4 r5\nBNZ r1 top\nQED");
  EXPECT_THAT(image.code,
              ElementsAre(Instruction{Op::kAdd, 1, 2, 0, true, 5}, Instruction{Op::kStore, 3, 4, 5},
                          Instruction{Op::kBnz, 0, 1, 0, true, 0}, Instruction{Op::kQed}));
  EXPECT_THAT(image.addresses, ElementsAre(0, 1, 2, 3));
  EXPECT_EQ(lower(image).image, image);
}

TEST(Assembler, SpellingDoesNotMatter) {
  const Image clean = image_of("top: ADD r1 r2 -5\nJMP top\n");
  for (const char* text :
       {"\xef\xbb\xbftop: ADD r1 r2 -5\r\nJMP top\r\n", "; old\rtop: ADD r1 r2 -5 ; Mac\rJMP top\r",
        "Top:\n\tadd R1, R2, -5 ; é\n\n  jmp TOP // again",
        "top : Add r1,r2,0xFFFFFFFB # sum\nJMP\xc2\xa0top",
        ".const x r2\n.const five 2 + 3\ntop: ADD r1 x -five\nJMP top"}) {
    EXPECT_EQ(image_of(text), clean) << text;
  }
}

TEST(Assembler, ExpressionsFollowC) {
  const std::map<std::string, Word> values{
      {"1 + 2 * 3", 7},   {"(1+2)*3", 9},   {"10 - 3 - 2", 5},         {"1 << 4 | 1", 17},
      {"~0", 0xffffffff}, {"0b101 ^ 1", 4}, {"'A' + 1", 66},           {"';'", 59},
      {"17 % 5", 2},      {"end-1", 0},     {"-2147483648", 1U << 31}, {"010", 10}};
  for (const auto& [text, value] : values) {
    EXPECT_EQ(image_of("MOV r1 " + text + "\nend: QED").code[0].immediate, value) << text;
  }
}

TEST(Assembler, DataTakesTheStridesAddresses) {
  const std::string body = ".data\n.zero 2\nt: .word 7, t\ns: .string \"hi!\"\n.code\nMOV r1 s";
  EXPECT_THAT(image_of(body).data, ElementsAre(Segment{2, {7, 2, 'h', 'i', '!', 0}}));
  EXPECT_THAT(image_of(".stride 4\n" + body).data, ElementsAre(Segment{8, {7, 8, 0x216968}}));
  EXPECT_EQ(image_of(".stride 4\n" + body).code[0].immediate, 16);
}

TEST(Assembler, MacrosKeepTheirLabelsAndArgumentsApart) {
  const Program program = program_of(
      ".macro count r n\nMOV r n * 2\nagain: SUB r r 1\nBNZ r again\n.endm\ncount r1 1 + 1\ncount "
      "r2, 3");
  EXPECT_EQ(program.image,
            image_of("MOV r1 4\nSUB r1 r1 1\nBNZ r1 1\nMOV r2 6\nSUB r2 r2 1\nBNZ r2 4"));
  EXPECT_EQ(program.debug.lines[2].line, 6);
  EXPECT_EQ(program.debug.lines[3].line, 7);
}

TEST(Assembler, IncludesAreRelativeToTheirFile) {
  const std::map<std::string, std::string> files{
      {"src/main.zkasm", ".include \"lib/a.zkasm\"\nQED"},
      {"src/lib/a.zkasm", ".include \"../b.zkasm\""},
      {"src/b.zkasm", "\nINPUT r1"}};
  const auto result =
      assemble("src/main.zkasm", [&](const std::string& path) { return files.at(path); });
  ASSERT_TRUE(result.program);
  const DebugInfo& debug = result.program->debug;
  EXPECT_EQ(debug.files[debug.lines[0].file].path, "src/b.zkasm");
  EXPECT_EQ(debug.lines[0].line, 2);
}

TEST(Assembler, ErrorsGiveThePlaceAndTheLikelyFix) {
  const std::vector<std::array<std::string, 3>> cases{
      {"QED\n  LAOD r1 r2 0", ":2:3:", "did you mean LOAD?"},
      {"loop\nQED", ":1:1:", "needs a colon"},
      {"done: JMP doen", ":1:11:", "did you mean done?"},
      {"ADD r1 r2", ":1:8:", "write ADD tar src0 {src1}"},
      {"QED r1", ":1:5:", "one too many"},
      {"MOV r32 1", ":1:5:", "r0 to r31"},
      {"ADD r1 5 r2", ":1:8:", "must be a register"},
      {"MOV r1 4294967296", ":1:8:", "does not fit 32 bits"},
      {"MOV r1 99999999999999999999999", ":1:8:", "is not a value"},
      {"MOV r1 1 / 0", ":1:10:", "divides by zero"},
      {"LOAD r1 [r2]", ":1:9:", "LOAD r1 r2 4"},
      {"MOV r1 'é' §", ":1:12:", "no meaning"},
      {"a: QED\na: QED", ":2:1:", "already defined on line 1"},
      {"SRL r1 r1 1\nMOV r25 0", ":2:5:", "use another register"},
      {"SRL r1 r1 1\nORACLE 0x80000000", ":", "a lowering's hint"},
      {"LB r1 r2 0", ":1:1:", ".stride 4"},
      {".word 1", ":1:1:", "put .data before it"},
      {".gaurd 1 2", ":1:1:", "did you mean .guard?"},
      {".memfault 9\nQED", ":1:11:", "no instruction has this address"},
      {".const a b\n.const b a\nMOV r1 a", ":", "defined by itself"},
      {".macro m\nm\n.endm\nm", ":2:1:", "does one use itself?"},
      {".macro m\nQED", ":1:8:", "add .endm"},
      {".include \"main.zkasm\"", ":1:1:", "does one use itself?"},
      {".include \"gone.zkasm\"", ":1:10:", "no file \"gone.zkasm\""},
      {"MOV r1 " + std::string(100'000, '('), ":1:", "nested over 64 deep"},
      {"; nothing", ":", "no instructions"},
  };
  for (const auto& [text, place, advice] : cases) {
    const BuildResult result = assemble_text(text);
    ASSERT_FALSE(result.program) << text;
    EXPECT_THAT(to_string(result.diagnostics.front()), StartsWith("main.zkasm" + place)) << text;
    EXPECT_THAT(result.diagnostics.front().message, HasSubstr(advice));
  }
}

TEST(Assembler, ReportsEveryFaultyLineInOrder) {
  const BuildResult result = assemble_text("JMP nowhere\nFOO\nQED\nADD r1");
  std::vector<unsigned> lines(result.diagnostics.size());
  std::ranges::transform(result.diagnostics, lines.begin(), &Diagnostic::line);
  EXPECT_THAT(lines, ElementsAre(1, 2, 4));
}

TEST(Disassembler, AssemblesBackToTheSameImage) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    const Image image = *testing::random_run(seed, seed % 2 == 0).statement.image;
    EXPECT_EQ(image_of(disassemble({image, {}}).text), image) << seed;
    const Image core = lower(image).image;
    EXPECT_EQ(image_of(disassemble({core, {}}).text), core) << seed;
  }
}

TEST(Disassembler, KeepsEverySettingAndSurvivesOddSymbols) {
  Program program = program_of(
      ".stride 4\n.base 0x100\n.stack 0x8000\n.guard 0x200 0x20c\n.statement 0x140\n.reveal 0x120 "
      "8\n"
      ".entry go\n.memfault bad\n.exit good bad\n.code 0x40\ngood: HALT\nbad: HALT\n.code 0x80\n"
      "go: ORACLE print\n| JMP go\n.data\n.word 1\n.zero 3\n.word -2");
  program.debug.code_symbols = {{"r1", 0x40}, {"x\nQED", 0x44}, {"print", 0x80}};
  const Listing listing = disassemble(program);
  const Program again = program_of(listing.text);
  EXPECT_EQ(again.image, program.image);
  for (std::size_t i = 0; i < listing.lines.size(); ++i)
    EXPECT_EQ(again.debug.lines[i].line, listing.lines[i]);
}

}  // namespace
}  // namespace zkm
