// engine/guest against a prover who answers as she likes.
#include <gmock/gmock.h>

#include <deque>
#include <utility>

#include "compiler/testing/c_programs.h"
#include "guest/system_calls.h"
#include "machine/interpreter.h"
#include "machine/oracle_table.h"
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

// Nested lists of numbers and quoted strings, from each file that is named or else standard input.
constexpr const char* kParser = R"(
  #include <ctype.h>
  #include <stdio.h>
  #include <stdlib.h>
  #include <string.h>
  static const char *value(const char *at, int depth) {
    while (isspace((unsigned char)*at)) at++;
    char *end;
    if (*at == '"') return (end = strchr(at + 1, '"')) ? end + 1 : NULL;
    if (*at != '[') return strtol(at, &end, 0), end == at ? NULL : end;
    do at = depth < 8 ? value(at + 1, depth + 1) : NULL; while (at && *at == ',');
    return at && *at == ']' ? at + 1 : NULL;
  }
  static void parse(FILE *file) {
    char *line = NULL, word[8];
    size_t room = 0;
    if (!file) return perror("cannot open");
    if (fscanf(file, "%7s", word) == 1) puts(word);
    while (getline(&line, &room, file) > 0) printf("%d", value(line, 0) != NULL);
    free(line);
    fseek(file, -3, SEEK_END);
    printf("%ld %d", ftell(file), (int)fread(word, 1, sizeof word, file));
    fclose(file);
  }
  int main(int count, char **words) {
    for (int i = 1; i < count; i++) parse(fopen(words[i], "r"));
    if (count == 1) parse(stdin);
  })";

// Asks no oracle at all. She knows where the layer's checks are, and mostly stays within them.
struct Inventor {
  Dice dice;
  bool opens_answer = false;

  bool call_oracle(Machine& /*machine*/, Word /*id*/) { return opens_answer = true; }

  std::optional<Word> take_input(Machine& machine) {
    static constexpr std::string_view kLetters{"[[[]],,\"1x \n\0\xff", 14};
    const Word call = machine.state.registers[kSystemCallNumber];
    if (dice.one_in(400)) return dice.word();
    if (call == system::kCallArguments)
      return std::exchange(opens_answer, false) ? dice.below(3) : dice.below(30);
    if (std::exchange(opens_answer, false)) {
      const Word most = call == system::kCallRead ? machine.state.registers[kFirstArgument + 2] : 0;
      return dice.one_in(8) ? -dice.below(134) : dice.one_in(2) ? most : dice.below(most + 1);
    }
    Word letters = 0;
    for (int i = 0; i < 4; ++i)
      letters = letters << 8 | static_cast<std::uint8_t>(kLetters[dice.below(kLetters.size())]);
    return letters;
  }
};

TEST(InventedAnswers, CannotCrashACorrectParser) {
  Statement statement = statement_for(compile_text(kParser));
  statement.also_faults = {.stack = true, .unaligned = true};
  std::map<Cause, unsigned> endings;
  for (unsigned seed = 0; seed < 3000; ++seed) {
    Machine machine(statement);
    run(machine, Inventor{Dice(seed)}, 300'000);
    if (!machine.state.ending) continue;
    ASSERT_THAT(machine.state.ending->cause, ::testing::AnyOf(Cause::kExit, Cause::kHalt)) << seed;
    ++endings[machine.state.ending->cause];
  }
  EXPECT_GT(endings[Cause::kExit], 500);
  EXPECT_GT(endings[Cause::kHalt], 10);
}

}  // namespace
}  // namespace zkm::testing
