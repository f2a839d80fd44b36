#include <gmock/gmock.h>

#include <set>

#include "compiler/testing/c_programs.h"
#include "machine/code_map.h"
#include "machine/functions.h"

namespace zkm::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::Pair;

constexpr const char* kNested = R"(volatile int cell, other;
static inline __attribute__((always_inline)) void inner(int x) { cell = x; }
static inline __attribute__((always_inline)) void outer(int x) {
  inner(x);
  other = x;
  inner(x + 1);
}
void dropped(int x) { outer(x); }
int main(int count, char** arguments) {
  other = 7;
  outer(count);
  return 0;
})";

TEST(InlinedCalls, OwnTheStoresOfTheirLinesAtEveryLevel) {
  for (const char* level : {"-O0", "-O2"}) {
    const Program program = compile_text(kNested, {level});
    const DebugInfo& debug = program.debug;
    const std::vector<Range> inner = code_of_function(debug, program.image, "inner");
    const CodeMap code(program.image);
    std::set<std::pair<std::uint32_t, std::uint32_t>> call_lines;
    for (CodeIndex i = 0; i < program.image.code.size(); ++i) {
      const SourceLine line = debug.lines[i];
      if (line.line == 0 || debug.files[line.file].path != "main.c") continue;
      if (program.image.code[i].op != Op::kStore) continue;
      const Address address = code.entries()[i].group;
      EXPECT_EQ(std::ranges::any_of(inner, [&](Range range) { return range.contains(address); }),
                line.line == 2);
      if (line.line == 5) EXPECT_EQ(function_at(debug, address), "outer");
      if (line.line == 10) EXPECT_EQ(function_at(debug, address), "main");
      if (line.line != 2) continue;
      const auto calls = inlined_calls_at(debug, address);
      ASSERT_EQ(calls.size(), 2);
      EXPECT_EQ(debug.files[calls[0]->call.file].path, "main.c");
      call_lines.emplace(calls[0]->call.line, calls[1]->call.line);
    }
    EXPECT_THAT(call_lines, ElementsAre(Pair(11, 4), Pair(11, 6))) << level;
    EXPECT_THAT(code_of_function(debug, program.image, "dropped"), IsEmpty());
    EXPECT_EQ(decode_program(encode_program(program)), program);
    EXPECT_EQ(lower(program).debug.inlined_calls, debug.inlined_calls);
  }
}

TEST(Functions, LabelsRunUpToTheNextOne) {
  Program program;
  program.image.addresses = {0, 1, 2, 3, kNowhere};
  program.debug.code_symbols = {{"first", 0}, {"alias", 0}, {"last", 2}, {"end", 4}};
  const auto code = [&](const char* name) {
    return code_of_function(program.debug, program.image, name);
  };
  EXPECT_THAT(code("first"), ElementsAre(Range{0, 1}));
  EXPECT_THAT(code("last"), ElementsAre(Range{2, 3}));
  EXPECT_THAT(code("end"), IsEmpty());
  EXPECT_THAT(code("unknown"), IsEmpty());
}

}  // namespace
}  // namespace zkm::testing
