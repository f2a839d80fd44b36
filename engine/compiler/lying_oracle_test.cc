// engine/guest against a prover who answers as she likes.
#include <gmock/gmock.h>

#include <deque>

#include "compiler/testing/c_programs.h"
#include "machine/interpreter.h"
#include "machine/system/system_oracle.h"
#include "machine/testing/random_program.h"

namespace zkm::testing {
namespace {

// A correct program, which reaches QED only if it sees something that Linux would never show it.
constexpr const char* kSceptic = R"(
  #include <dirent.h>
  #include <errno.h>
  #include <fcntl.h>
  #include <stdio.h>
  #include <string.h>
  #include <sys/random.h>
  #include <sys/stat.h>
  #include <time.h>
  #include <unistd.h>
  #include <zkm.h>
  #define EXPECT(condition) if (!(condition)) zk_qed()
  #define FAILED(result) ((result) == -1 && errno >= 1 && errno <= 133)

  int main(int count, char **words, char **environment) {
    EXPECT(count >= 1 && !strcmp(words[0], "program") && !words[count] && !environment[0]);
    for (int i = 1; i < count; i++) EXPECT(words[i - 1] + strlen(words[i - 1]) < words[i]);

    char guarded[] = "<0123456789>";
    long got = read(0, guarded + 1, 10);
    EXPECT(FAILED(got) || (got >= 0 && got <= 10));
    EXPECT(getrandom(guarded + 1, 10, 0) == 10 && guarded[0] == '<' && guarded[11] == '>');
    char line[8];
    if (fgets(line, sizeof line, stdin)) EXPECT(strlen(line) < sizeof line);
    EXPECT(write(1, "hello", 5) == 5);

    int file = open("a/file", O_RDWR);
    EXPECT(FAILED(file) || file == 3);
    got = write(file, "hello", 5);
    EXPECT(FAILED(got) || got == 5);
    off_t place = lseek(file, 2, SEEK_SET);
    EXPECT(FAILED(place) || place == 2);
    place = lseek(file, 0, SEEK_END);
    EXPECT(FAILED(place) || place >= 0);
    struct stat status;
    got = fstat(file, &status);
    EXPECT(FAILED(got) || (got == 0 && status.st_size >= 0 && status.st_size < 1u << 31));

    DIR *folder = opendir("a");
    struct dirent *entry;
    for (int i = 0; folder && i < 5 && (entry = readdir(folder)); i++) {
      size_t length = strlen(entry->d_name);
      EXPECT(length >= 1 && length <= 255 && length + 27 >= entry->d_reclen);
      EXPECT(!strchr(entry->d_name, '/'));
    }

    struct timespec before, after;
    clock_gettime(CLOCK_MONOTONIC, &before);
    clock_gettime(CLOCK_MONOTONIC, &after);
    EXPECT(after.tv_nsec >= 0 && after.tv_nsec < 1000000000 && after.tv_sec >= before.tv_sec);
    EXPECT(after.tv_sec > before.tv_sec || after.tv_nsec >= before.tv_nsec);
  })";

// Honest but for one word. If the layer then wants more than the answer has, she makes it up.
struct Liar {
  std::size_t position;
  Word lie;
  Dice dice{lie};
  SystemOracle oracle{{"one", "", "another"}, {{"a/file", bytes_of("content")}}};
  Console console{};
  std::deque<Word> pending{};
  bool answers_fit = true;

  bool call_oracle(Machine& machine, Word /*id*/) {
    answers_fit = answers_fit && pending.empty();
    const std::vector<Word> answer = oracle.answer(machine, console).value();
    pending.assign(answer.begin(), answer.end());
    return true;
  }

  std::optional<Word> take_input(Machine& machine) {
    answers_fit = answers_fit && !pending.empty();
    if (pending.empty()) pending.push_back(dice.word() | 0x01010101);
    const Word word = pending.front();
    pending.pop_front();
    return machine.state.inputs_taken == position ? lie : word;
  }
};

class LyingOracle : public ::testing::Test {
 protected:
  ProcessorState run_with(Liar& liar) const {
    liar.console.type(bytes_of("standard input, on\ntwo lines"));
    liar.console.close_input();
    Machine machine(statement);
    run(machine, liar, 1'000'000);
    return machine.state;
  }

  const Program program = compile_text(kSceptic);
  const Statement statement = statement_for(program, 1U << 13);
};

TEST_F(LyingOracle, CannotFaultOverrunOrShowTheImpossible) {
  Liar honest{.position = ~std::size_t{0}, .lie = 0};
  const ProcessorState honest_end = run_with(honest);
  ASSERT_EQ(describe(honest_end.ending.value(), program.debug), "the program exited with status 0");
  ASSERT_TRUE(honest.answers_fit && honest.pending.empty());

  std::map<std::string, unsigned> endings;
  for (std::size_t position = 0; position < honest_end.inputs_taken; ++position) {
    for (const std::int64_t lie :
         {0,        1,         2,         3,     4,    5,    10,          11,
          int{'/'}, 255,       256,       380,   1024, 1025, 999'999'999, 1'000'000'000,
          1 << 30,  INT32_MAX, INT32_MIN, -4096, -134, -133, -4,          -1}) {
      Liar liar{.position = position, .lie = static_cast<Word>(lie)};
      const Ending ending = run_with(liar).ending.value();
      EXPECT_THAT(ending.cause, ::testing::AnyOf(Cause::kExit, Cause::kHalt))
          << "word " << position << " as " << lie << ", line "
          << program.debug.lines[ending.site].line;
      ++endings[describe(ending, program.debug)];
    }
  }
  EXPECT_GT(endings["the system oracle gave an answer that Linux never would"], 100);
}

}  // namespace
}  // namespace zkm::testing
