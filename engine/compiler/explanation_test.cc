// Explanations of compiled programs, which the debugger's own tests cannot build.
#include "debugger/explanation.h"

#include <gmock/gmock.h>

#include <format>

#include "compiler/testing/c_programs.h"
#include "debugger/marks.h"

namespace zkm::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

constexpr const char* kDefineApart = "-DAPART=__attribute__((noinline))";

class Explained : public ::testing::TestWithParam<const char*> {
 protected:
  void explain(const std::string& source, Interface interface = Interface::kCommandLine) {
    const Program program = compile_text(source, {GetParam(), kDefineApart});
    const Statement statement = statement_for(program);
    Recording recording(statement, {}, {});
    recording.finish();
    const SiteMap map(program.image, program.debug);
    Timeline timeline(recording, map);
    const Explanation explanation = explain_ending(statement, timeline, interface);

    description = explanation.description;
    frames.clear();
    notes.clear();
    for (const Frame& frame : explanation.backtrace) {
      frames.push_back(frame.in_library
                           ? frame.function
                           : std::format("{}:{}", frame.function, frame.location->line));
      if (!frame.folded.empty()) frames.push_back(frame.folded);
    }
    for (const Note& note : explanation.notes) {
      notes.push_back(note.location ? std::format("{}: {}", note.location->line, note.text)
                                    : note.text);
    }
  }

  std::string description;
  std::vector<std::string> frames, notes;
};

INSTANTIATE_TEST_SUITE_P(AtEachLevel, Explained, ::testing::Values("-O0", "-O2"));

TEST_P(Explained, ANullPointerThroughInlinedAndTailCalls) {
  explain(R"(short* volatile nowhere;
    static void poke(void) { nowhere[4] = 1; }
    APART void last(void) { poke(); }
    APART void second(void) { last(); }
    APART void first(void) { second(); }
    int main(void) {
      first();
      return 1;
    })");
  EXPECT_EQ(description, "null pointer: a write of 2 bytes to 0x8 raised MEMFAULT");
  EXPECT_THAT(frames, ElementsAre("poke:2", "last:3", "second:4", "first:5", "main:7"));
  EXPECT_THAT(notes, ElementsAre("--accept fault would take this run"));
}

TEST_P(Explained, CallsThatALongjmpLeftAreGone) {
  explain(R"(#include <setjmp.h>
    jmp_buf back; volatile int* volatile odd = (int*)((char*)back + 1); volatile int sink;
    APART void dive(int depth) { if (depth == 0) longjmp(back, 1); dive(depth - 1); sink = 1; }
    APART void crash(void) { sink = *odd; }
    APART void guarded(void) {
      if (!setjmp(back)) dive(200);
      crash();
      sink = 2;
    }
    int main(void) { guarded(); return sink; })");
  EXPECT_THAT(description, StartsWith("unaligned access: a read of 4 bytes from 0x"));
  EXPECT_THAT(frames, ElementsAre("crash:4", "guarded:7", "main:10"));
}

TEST_P(Explained, RunawayRecursionFolds) {
  explain(R"(volatile int sink; void pong(void);
    APART void ping(void) { if (sink == 0) pong(); sink = 1; }
    APART void pong(void) { if (sink == 0) ping(); sink = 2; }
    int main(void) { ping(); return sink; })",
          Interface::kStudio);
  EXPECT_THAT(description, StartsWith("stack overflow: a write"));
  ASSERT_EQ(frames.size(), 6);
  // 8,192 words of stack, four to a frame, less what the layer and the start-up code take.
  EXPECT_THAT(frames[4], ::testing::MatchesRegex("1,9[5-9][0-9] more of p.ng and p.ng"));
  EXPECT_EQ(frames[5], "main:4");
  EXPECT_THAT(notes, ElementsAre(HasSubstr(R"("memory": 65536 in zkm.json)")));
}

TEST_P(Explained, AnExhaustedHeapIsNotedWithEnoughMemory) {
  const std::string source = R"(#include <stdlib.h>
    int main(void) {
      volatile char* block = malloc(1000000);
      block[5] = 1;
      return 0;
    })";
  explain(source);
  EXPECT_THAT(description, StartsWith("null pointer: a write of 1 byte to 0x5"));
  ASSERT_FALSE(notes.empty());
  EXPECT_THAT(notes[0],
              ::testing::MatchesRegex("3: out of memory: .*--memory 524288 gives it more"));
  EXPECT_THAT(run_program(compile_text(source), {}, {.memory_words = 524288}).ending,
              HasSubstr("status 0"));
}

TEST_P(Explained, AFailedAssertionLeavesOutTheLayer) {
  explain(R"(#include <assert.h>
    APART void check(int count) { assert(count == 7); }
    int main(int count, char** words) { check(count); return 1; })");
  EXPECT_EQ(description, "an assertion failed");
  ASSERT_GE(frames.size(), 3);
  EXPECT_THAT(std::span(frames).last(3), ElementsAre("__assert_fail", "check:2", "main:3"));
  EXPECT_THAT(frames, ::testing::Each(::testing::Not(StartsWith("__zkm"))));
}

TEST_P(Explained, WildJumpsAndPlainExits) {
  explain("void (*volatile hook)(void);\nint main(void) { hook(); return 1; }");
  EXPECT_EQ(description, "null pointer: a call to 0x0");
  EXPECT_THAT(frames, ElementsAre("main:2"));

  explain(R"(APART void smash(void) { __asm__ volatile("li ra, 0x41414140\nret"); }
    int main(void) { smash(); return 1; })");
  EXPECT_THAT(description, StartsWith("a function returned to 0x41414140"));

  explain("int main(void) { return 3; }");
  EXPECT_THAT(frames, IsEmpty());
}

TEST_P(Explained, OraclesThatFail) {
  explain(R"(#include <zkm.h>
    void advise(void* cell) { zk_hint(*(int*)cell); }
    int main(void) { zk_oracle(advise, 0); })");
  EXPECT_THAT(description, HasSubstr("own oracle did not return: null pointer: a read"));
  EXPECT_THAT(notes, ElementsAre("2: the oracle ended here"));

  explain("#include <zkm.h>\nint main(void) { zk_call_oracle(300); }");
  EXPECT_EQ(description, "no library has registered oracle 300");
  EXPECT_THAT(notes, ElementsAre(HasSubstr("--oracle LIBRARY")));

  explain(R"(#include <zkm.h>
    void advise(void* nothing) { zk_call_oracle(300, 1, 2, 3, 4); }
    int main(void) { zk_oracle(advise, 0); })");
  EXPECT_THAT(description, HasSubstr("oracle 300 cannot be called from inside"));
}

TEST(Marks, AddUpToTheRunInBothInstructionSets) {
  const Program program = compile_text(R"(#include <zkm.h>
    volatile unsigned cell = 9;
    int main(void) {
      for (int i = 0; i < 3; i++) { zk_mark("shift"); cell >>= 1; zk_mark("rest é"); }
      zk_qed();
    })");
  Recording recording(statement_for(program), {}, {});
  recording.finish();
  const std::vector<MarkTotal> totals = total_marks(recording);
  ASSERT_EQ(totals.size(), 3);
  EXPECT_EQ(totals[1].name, "shift");
  EXPECT_EQ(totals[1].count, 3);
  EXPECT_EQ(totals[2].name, "rest é");
  EXPECT_EQ(totals[0].instructions + totals[1].instructions + totals[2].instructions,
            recording.frontier().state.time);
  EXPECT_EQ(totals[0].core_instructions + totals[1].core_instructions + totals[2].core_instructions,
            run_once(lower(program), {}, {}).instructions);
}

}  // namespace
}  // namespace zkm::testing
