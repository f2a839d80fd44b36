#include "machine/system/system_oracle.h"

#include <gmock/gmock.h>

#include "guest/system_calls.h"
#include "machine/oracle_table.h"

namespace zkm::system {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::Optional;

class SystemOracleTest : public ::testing::Test {
 protected:
  std::optional<std::vector<Word>> ask(Word call, const std::vector<Word>& arguments) {
    machine.state.registers[kSystemCallNumber] = call;
    std::ranges::copy(arguments, &machine.state.registers[kFirstArgument]);
    return oracle.answer(machine, console);
  }

  Machine machine{
      {.image = std::make_shared<Image>(Image{.stride = 4, .code = {{}}, .addresses = {0}}),
       .memory_words = 64}};
  SystemOracle oracle{{}, {}};
  Console console;
};

TEST_F(SystemOracleTest, WaitsForInputAndPacksItForItsDestination) {
  EXPECT_EQ(ask(kCallRead, {0, 3, 7}), std::nullopt);
  console.type(Bytes{1, 2, 3, 4, 5, 6, 7, 8});
  EXPECT_THAT(ask(kCallRead, {0, 3, 7}), Optional(ElementsAre(7, 1, 0x05040302, 6, 7)));
  EXPECT_THAT(ask(kCallRead, {0, 0, 7}), Optional(ElementsAre(1, 8)));
  console.close_input();
  EXPECT_THAT(ask(kCallRead, {0, 0, 7}), Optional(ElementsAre(0)));
}

// A word left over would be taken for the program's next zk_input.
TEST_F(SystemOracleTest, NeverAnswersWhereTheLayerTakesNothing) {
  for (const Word call : {kCallPrint, kCallClose, kCallDup3, kCallUnsupported}) {
    EXPECT_THAT(ask(call, {99, 0xffffff00, 0xffffffff}), Optional(IsEmpty())) << call;
  }
}

TEST(SystemCalls, AreDescribedByWhatMatters) {
  EXPECT_EQ(describe_system_call(kCallRead, std::vector<Word>{0, 0x5000, 1024}), "read(0, 1024)");
  EXPECT_EQ(describe_system_call(kCallClose, {}), "close(0)");
}

}  // namespace
}  // namespace zkm::system
