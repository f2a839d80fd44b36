#include "debugger/inspection.h"

#include <gmock/gmock.h>

#include "debugger/testing.h"

namespace zkm::testing {
namespace {

using ::testing::ElementsAre;

constexpr auto kPrinting = R"(MOV r10 12
  CALL r1 show
  MOV r10 345
  CALL r1 show
  ORACLE getchar
  QED
.include "lib.zkasm")";
constexpr auto kShow = "show: ORACLE print\nJMP r1";

std::string output_of(Session& session, std::size_t from = 0, std::size_t most = 100) {
  std::string text;
  for (const auto& [stream, bytes] : read_output(session, from, most)) {
    text.append(bytes.begin(), bytes.end());
  }
  return text;
}

TEST(Inspection, OutputIsThatOfTheMoment) {
  const auto session = debug(kPrinting, {}, kShow);
  move(*session, Motion::kContinue);
  EXPECT_EQ(output_of(*session), "12\n345\n");
  EXPECT_EQ(output_of(*session, 1, 3), "2\n3");
  go_to(*session, 3);
  EXPECT_EQ(output_of(*session), "12\n");
  EXPECT_EQ(output_of(*session, 5), "");
  go_to(*session, 2);
  EXPECT_EQ(output_of(*session), "");
}

TEST(Inspection, OracleCallsNameTheUsersLine) {
  const auto session = debug(kPrinting, {}, kShow);
  move(*session, Motion::kContinue);
  go_to(*session, 3);
  EXPECT_EQ(oracle_calls_so_far(*session), 1);
  ASSERT_EQ(session->timeline().oracle_callers().size(), 3);

  const OracleCallReport print = report_oracle_call(*session, 1);
  EXPECT_EQ(print.time, 6);
  EXPECT_EQ(print.location, (Location{"main.zkasm", 4}));
  EXPECT_THAT(print.arguments, ElementsAre(345));
  EXPECT_THAT(report_oracle_call(*session, 2).answer, ElementsAre(0xffffffff));
}

TEST(Inspection, MemoryEndsWithItsRegion) {
  const auto session = debug("MOV r1 9\nSTORE r1 r0 63\nQED");
  move(*session, Motion::kContinue);
  const auto words = read_memory(*session, 62, 10);
  ASSERT_EQ(words.size(), 2);
  EXPECT_EQ(words[1].address, 63);
  EXPECT_EQ(words[1].value, 9);
  EXPECT_TRUE(read_memory(*session, 64, 10).empty());
}

TEST(Inspection, DataSymbolsCoverTheirSize) {
  const SiteMap map({.code = {Instruction{}}, .addresses = {0}},
                    {.data_symbols = {{"board", 8, 12}, {"label", 32, 0}}});
  EXPECT_EQ(map.data_symbol(4), std::nullopt);
  EXPECT_EQ(map.data_symbol(16), "board+8");
  EXPECT_EQ(map.data_symbol(20), std::nullopt);
  EXPECT_EQ(map.data_symbol(32), "label");
}

}  // namespace
}  // namespace zkm::testing
