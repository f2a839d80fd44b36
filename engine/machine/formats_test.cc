#include <gmock/gmock.h>

#include "machine/error.h"
#include "machine/interpreter.h"
#include "machine/program.h"
#include "machine/testing/random_program.h"
#include "machine/witness.h"

namespace zkm {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

Program sample_program() {
  Program program{*testing::random_run(3, true, 6).statement.image, {}};
  program.debug = {.files = {{"é.c", true}},
                   .lines = std::vector(program.image.code.size(), SourceLine{0, 7}),
                   .code_symbols = {{"main", 0, 8}},
                   .halt_reasons = {{2, "why"}}};
  return program;
}

TEST(ImageFile, KeepsEverything) {
  EXPECT_EQ(decode_program(encode_program(sample_program())), sample_program());
}

TEST(ImageFile, RefusesEveryTruncation) {
  const Bytes bytes = encode_program(sample_program());
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_THROW(decode_program(std::span(bytes).first(size)), InputError);
  }
}

TEST(ImageFile, ADamagedOneIsRefusedOrSafeToRun) {
  const Bytes bytes = encode_program(sample_program());
  unsigned refused = 0;
  for (std::size_t bit = 0; bit < bytes.size() * 8; ++bit) {
    Bytes damaged = bytes;
    damaged[bit / 8] ^= 1U << (bit % 8);
    try {
      const Statement statement{.image = std::make_shared<Image>(decode_program(damaged).image),
                                .memory_words = 64};
      validate(statement);
      Machine machine(statement);
      run(machine, Replay{std::vector<Word>(50)}, 100);
    } catch (const InputError&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, bytes.size());
}

TEST(Tape, ReadsWordsAsPeopleWriteThem) {
  EXPECT_THAT(parse_tape("\xef\xbb\xbf"
                         "7, 0x1F\r\n\t-1 # last\r\n\r\n4294967295"),
              ElementsAre(7, 31, ~0U, ~0U));
  EXPECT_THAT([] { parse_tape("1\n4294967296"); }, ThrowsMessage<InputError>(HasSubstr("line 2")));
  EXPECT_THAT(parse_tape("1 # one\r2"), ElementsAre(1, 2));
  EXPECT_THROW(parse_tape("1.5"), InputError);
}

TEST(Delay, ReadsFractionsAndDecimals) {
  EXPECT_EQ(parse_delay("2/4"), (Delay{1, 2}));
  EXPECT_EQ(parse_delay("0.5"), (Delay{1, 2}));
  EXPECT_EQ(parse_delay("1"), (Delay{1, 1}));
  EXPECT_EQ(parse_delay("0"), parse_delay("strict"));
  for (const char* text : {"", "1/0", "-1", "half", "1/2/3"})
    EXPECT_THROW(parse_delay(text), InputError) << text;
}

TEST(Statement, NamesTheSettingThatDoesNotFit) {
  const Statement valid = testing::random_run(1, false).statement;
  const auto refusal = [&](auto change) {
    return [=] {
      Statement statement = valid;
      change(statement);
      validate(statement);
    };
  };
  EXPECT_THAT(refusal([](Statement& s) { s.memory_words = 4; }),
              ThrowsMessage<InputError>(HasSubstr("--memory")));
  EXPECT_THAT(refusal([](Statement& s) { s.memory_words = kMaxMemoryWords + 1; }),
              ThrowsMessage<InputError>(HasSubstr("16,777,216")));
  EXPECT_THAT(refusal([](Statement& s) { s.public_input = {1}; }),
              ThrowsMessage<InputError>(HasSubstr(".statement")));
  EXPECT_THAT(refusal([](Statement& s) { s.accept = Accept::kExit; }),
              ThrowsMessage<InputError>(HasSubstr(".exit")));
  EXPECT_THAT(refusal([](Statement& s) { s.register_delay = {1, 1}; }),
              ThrowsMessage<InputError>(HasSubstr("1/2")));
}

}  // namespace
}  // namespace zkm
