// engine/guest, as an honest prover's programs see it.
#include <gmock/gmock.h>

#include "compiler/testing/c_programs.h"

namespace zkm::testing {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view kQed = "the program reached QED";

// `body` starts on line 1.
Program compile_main(const std::string& body, std::vector<std::string> flags = {}) {
  std::string source;
  for (const char* header :
       {"assert", "errno", "fcntl", "stdio", "stdlib", "string", "sys/mman", "unistd", "zkm"}) {
    source += std::string("#include <") + header + ".h>\n";
  }
  return compile_text(source + "#line 1\nint main(int count, char **words) {" + body + "}",
                      std::move(flags));
}

TEST(Guest, SaysWhyAndWhereARunEnded) {
  for (const char* level : {"-O0", "-O2"}) {
    const Program program = compile_main(R"(int choice = zk_input();
        zk_assert(choice != 0);
        zk_assert(choice != 1);
        assert(choice != 2);
        if (choice == 3) abort();
        if (choice == 4) zk_halt();
        if (choice == 5) __builtin_trap();
        if (choice == 6) exit(256);
        fputs("unflushed", stdout);
        zk_qed();)",
                                         {level});
    const auto with = [&](Word choice) { return run_program(program, {.tape = {choice}}); };
    EXPECT_EQ(with(0).ending, "a zk_assert failed");
    EXPECT_EQ(with(0).line, 2);
    EXPECT_EQ(with(1).line, 3);
    EXPECT_EQ(with(2).ending, "an assertion failed");
    EXPECT_EQ(with(2).output, "Assertion failed: choice != 2 (main.c: main: 4)\n");
    EXPECT_EQ(with(3).ending, "the program called abort");
    EXPECT_EQ(with(4).ending, "the program called zk_halt");
    EXPECT_EQ(with(5).ending, "the program reached a trap in main");
    EXPECT_EQ(with(6).ending, "the program exited with status 0");
    EXPECT_EQ(with(7).ending, kQed);
    EXPECT_EQ(with(7).output, "unflushed");
  }
}

TEST(Guest, RevealsUpToItsCapacity) {
  const Program program = compile_main(R"(
      size_t length;
      const unsigned char *bytes = zk_public(&length);
      memset(malloc(64), 'x', 64);
      zk_reveal("<", 1);
      zk_reveal(bytes, length + zk_input());
      zk_qed();)",
                                       {"-DZK_REVEAL_CAPACITY=8"});
  const auto with = [&](Word more) {
    return run_program(program, {.tape = {more}}, {.public_input = bytes_of("1234567")});
  };
  EXPECT_EQ(with(0).revealed, bytes_of("<1234567"));
  EXPECT_THAT(with(1).ending, HasSubstr("zk_reveal is full"));
  EXPECT_THAT(with(-8).ending, HasSubstr("zk_reveal is full"));
}

TEST(Guest, KeepsAnOraclesAnswerAcrossSystemCallsButNotItsEffects) {
  const Program program = compile_text(R"(
      #include <stdio.h>
      #include <zkm.h>
      static void halve(void *number) { zk_hint(*(int *)number /= 2); zk_hint(7); }
      int main(void) {
        int number = 84;
        zk_oracle(halve, &number);
        int byte = getchar(), half = zk_input(), seven = zk_input();
        printf("%d %c %d %d %d\n", number, byte, half, seven, zk_input());
      })");
  EXPECT_EQ(run_program(program, {.standard_input = {'x'}, .tape = {9}}).output, "84 x 42 7 9\n");
}

TEST(Guest, HandsOutAllOfTheHeapAndTakesItBack) {
  const Program program = compile_main(R"(
      void **last = NULL, *volatile odd;
      size_t blocks = 0;
      for (void **block; (block = malloc(60)); last = block, blocks++) *block = last;
      zk_assert(errno == ENOMEM && blocks * 64 > 90000);
      zk_assert(mmap(NULL, 4096, PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0) == MAP_FAILED);
      // Every second block first, so that the others have to merge on both sides.
      for (void **block = last; block && *block; block = *block) {
        void **skipped = *block;
        *block = *skipped;
        free(skipped);
      }
      for (void **next; last; last = next) next = *last, free(last);
      zk_assert((odd = malloc(blocks * 64 - 16)) != NULL);
      for (size_t length = -1; length > -40u; length--) {
        zk_assert(!malloc(length) && !malloc(length / 2) && !realloc(odd, length));
        zk_assert(!calloc(length, 2) && !aligned_alloc(64, length));
      }
      zk_qed();)",
                                       {"-O0"});
  EXPECT_EQ(run_program(program).ending, kQed);
}

TEST(Guest, TakesFewInstructionsForCommonThings) {
  const auto cost = [](const std::string& body) {
    return run_program(compile_main(body), {.standard_input = Bytes(4000)}).instructions;
  };
  const Time nothing = cost("");
  EXPECT_LT(nothing, 700);
  EXPECT_LT(cost("for (int i = 0; i < 100; i++) { void *volatile p = malloc(40); free(p); }"),
            nothing + (100 * 80));
  EXPECT_LT(cost("static int b[1000]; return read(0, b, 4000);"), nothing + 5300);
  EXPECT_LT(cost("static int b[1000]; return write(1, b, 4000);"), nothing + 150);
}

TEST(Guest, ACallNeedsNoStackOfThePrograms) {
  const Program program =
      compile_main(R"(__asm__ volatile("li sp, 3; li a0, 7; li a7, 93; ecall");)");
  EXPECT_EQ(run_program(program).ending, "the program exited with status 7");
}

TEST(Guest, RefusesBadPointersWithoutFaulting) {
  const Program program = compile_main(R"(
      char here[4], *end = (char *)zk_public(NULL) - 12;
      end = *(char **)end;
      char *bad[] = {NULL, (char *)main, end, here - 4096, (char *)ZK_STACK_TOP - 4, (char *)-1};
      for (int i = 0; i < 6; i++) zk_assert(read(0, bad[i], 8) == -1 && errno == EFAULT);
      zk_assert(read(0, end - 3, -1) == 3);
      zk_assert(open(end, O_RDONLY) == -1 && errno == EFAULT);
      zk_qed();)",
                                       {"-O0"});
  EXPECT_EQ(run_program(program, {.standard_input = Bytes(100, 'x')}).ending, kQed);
}

TEST(Guest, SaysOnceThatACallIsUnsupported) {
  const Program program = compile_main(R"(
      int ends[2];
      for (int i = 0; i < 2; i++) zk_assert(pipe(ends) == -1 && errno == ENOSYS);
      zk_qed();)");
  const RunResult result = run_program(program);
  EXPECT_EQ(result.ending, kQed);
  EXPECT_EQ(result.output, "zkm: system call 59 is not supported, and returns ENOSYS\n");
}

TEST(Guest, HaltsOnArgumentsThatWouldUseUpTheStack) {
  const Program program = compile_main("return strlen(words[1]) / 100;");
  EXPECT_EQ(run_program(program, {.arguments = {std::string(5000, 'a')}}).ending,
            "the program exited with status 50");
  EXPECT_THAT(run_program(program, {.arguments = {std::string(9000, 'a')}}).ending,
              HasSubstr("raise --memory"));
}

}  // namespace
}  // namespace zkm::testing
