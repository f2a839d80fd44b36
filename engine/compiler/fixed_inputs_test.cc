#include <gmock/gmock.h>

#include "compiler/testing/c_programs.h"

namespace zkm {
namespace {

using testing::bytes_of;

constexpr const char* kReader = R"(
  #include <errno.h>
  #include <fcntl.h>
  #include <stdio.h>
  #include <string.h>
  #include <sys/stat.h>
  #include <unistd.h>
  #define CHECK(condition) if (!(condition)) return __LINE__
  #define FAILS(call, error) CHECK((call) == -1 && errno == (error))
  int main(int count, char** words) {
    CHECK(count == 3 && !strcmp(words[1], "-x") && !words[2][0] && !words[3]);
    const char* names[] = {"etc/conf", "/etc/conf", "./etc//conf", "../etc/./x/../conf", "/../etc/conf"};
    for (int i = 0; i < 40; i++) {
      char text[20] = "";
      FILE* file = fopen(names[i % 5], "r");
      CHECK(file && fread(text, 1, 20, file) == 11 && !strcmp(text, "hello world") && feof(file));
      fclose(file);
    }
    char c[4];
    struct stat status;
    int first = open("etc/conf", O_RDONLY), copy = dup(first), second = open("etc/conf", O_RDONLY);
    CHECK(lseek(first, -5, SEEK_END) == 6 && read(copy, c, 1) == 1 && c[0] == 'w');
    CHECK(!close(first) && read(copy, c, 3) == 3 && c[2] == 'l' && read(second, c, 1) == 1 && c[0] == 'h');
    CHECK(!fstat(second, &status) && status.st_size == 11 && S_ISREG(status.st_mode));
    CHECK(!stat("etc/conf", &status) && status.st_size == 11 && !access("etc/conf", R_OK));
    CHECK(getchar() == 'i' && getchar() == EOF);

    FAILS(write(second, c, 1), EBADF);
    FAILS(ftruncate(second, 0), EINVAL);
    FAILS(lseek(second, -2, SEEK_CUR), EINVAL);
    FAILS(open("etc/conf", O_WRONLY), EACCES);
    FAILS(unlink("etc/conf"), EACCES);
    FAILS(rename("other", "etc/conf"), EACCES);
    FAILS(mkdir("etc/conf", 0), EEXIST);
    FAILS(openat(second, "conf", O_RDONLY), ENOTSUP);
    FAILS(open(words[3], O_RDONLY), EFAULT);
    return 0;
  })";

Statement fixing(const Program& program) {
  Statement statement = testing::statement_for(program);
  statement.public_arguments = {"-x", ""};
  statement.public_files = {{"etc/conf", bytes_of("hello world")}, {"dev/stdin", bytes_of("i")}};
  validate(statement);
  return statement;
}

TEST(FixedInputs, TheProverIsNotAskedForASingleWord) {
  const Program program = testing::compile_text(kReader);
  Recording recording(fixing(program), {.files = {{"etc/conf", bytes_of("lies")}}}, {});
  recording.finish();
  EXPECT_EQ(describe(*recording.frontier().state.ending, {}), "the program exited with status 0");
  EXPECT_THAT(recording.inputs(), ::testing::IsEmpty());
}

TEST(FixedInputs, OtherFilesAreStillTheProvers) {
  const Program program = testing::compile_text(R"(
    #include <stdio.h>
    int main(void) {
      fclose(fopen("etc/conf", "r"));
      return fgetc(fopen("etc/conf2", "r")) + fgetc(fopen("etc/..conf", "r"));
    })");
  Recording recording(fixing(program), {.files = {{"etc/conf2", {3}}, {"etc/..conf", {4}}}}, {});
  recording.finish();
  EXPECT_EQ(describe(*recording.frontier().state.ending, {}), "the program exited with status 7");
}

}  // namespace
}  // namespace zkm
