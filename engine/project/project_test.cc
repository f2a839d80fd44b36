#include "project/project.h"

#include <gmock/gmock.h>

#include "compiler/testing/c_programs.h"

namespace zkm::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Key;

auto refuses(const std::string& words) {
  return ::testing::ThrowsMessage<InputError>(HasSubstr(words));
}

std::string ending_of(const Project& project, const std::optional<std::string>& witness = {}) {
  const Program program = project.build().program.value();
  const Statement statement = project.statement(program);
  return run_program(program, load_witness(project.witness(witness)),
                     {statement.memory_words, statement.public_input})
      .ending;
}

class ProjectTest : public ::testing::Test {
 protected:
  // A project inside `outer`, so that there is something outside it.
  [[nodiscard]] fs::path project_with(const std::string& members) const {
    outer.write("my é/main.zkasm", "QED");
    outer.write("my é/main.c", "int main(void) {}");
    return outer.write("my é/zkm.json", R"({"format": 1, )" + members + "}").parent_path();
  }

  const ScratchFolder outer;
};

TEST_F(ProjectTest, SaysWhatIsWrongWithAPath) {
  EXPECT_THAT([&] { Project(outer.path() / "none.c"); }, refuses("there is no file or folder"));
  EXPECT_THAT([&] { Project(outer.path() / "no/none.c"); }, refuses("there is no file or folder"));
  EXPECT_THAT([&] { Project(""); }, refuses("there is no file or folder"));
  EXPECT_THAT([&] { Project{outer.path()}; }, refuses("has no zkm.json"));
  EXPECT_THAT([&] { return Project(outer.write("a.py", "")).build(); },
              refuses("a.py is not a program"));
  EXPECT_THAT([&] { return Project(project_with(R"("sources": ["b.c"])")).build(); },
              refuses("there is no source file b.c"));
  EXPECT_THAT(
      [&] { return Project(project_with(R"("sources": ["main.zkasm", "main.c"])")).build(); },
      refuses("the only source"));
}

TEST_F(ProjectTest, BuildsEveryKindOfProgram) {
  const fs::path source = outer.write("a.c", "int main(void) { return 3; }");
  const Program program = Project(source).build().program.value();
  const auto saved = [&](const std::string& name, const Bytes& bytes) {
    return Project(outer.write(name, std::string(bytes.begin(), bytes.end()))).build().program;
  };
  EXPECT_TRUE(saved("a.zkx", encode_program(program)) == program);
  EXPECT_TRUE(saved("a.out", compile_to_elf({outer.path(), {"a.c"}, {}, {}}).elf) == program);
  EXPECT_EQ(ending_of(Project(outer.write("a.zkasm", "QED"))), "the program reached QED");
}

TEST_F(ProjectTest, PrefersOverridesAndBuffers) {
  const fs::path folder = project_with(R"("sources": ["absent.c"])");
  const Project project(
      folder,
      {.sources = {outer.write("lib/more.c", "#include <b.h>\nint more = B;")},
       .flags = {"-I" + outer.write("include/b.h", "#define B 40").parent_path().string()},
       .statement = {.memory = 4096}},
      {{"zkm.json", R"({"format": 1, "sources": ["main.c"], "flags": ["-DA=2"],
                        "statement": {"memory": 64, "cycles": 7, "public": {"file": "p"}}})"},
       {"main.c", "extern int more; int main(void) { return A + more; }"},
       {"p", "unsaved"}});
  EXPECT_EQ(ending_of(project), "the program exited with status 42");
  const Statement statement = project.statement(*project.build().program);
  EXPECT_EQ(statement.memory_words, 4096);
  EXPECT_EQ(statement.cycles, 7);
  EXPECT_EQ(statement.public_input, bytes_of("unsaved"));
}

TEST_F(ProjectTest, ChoosesAWitnessByName) {
  const Project project(project_with(R"("sources": ["main.c"], "witnesses": [
      {"name": "a", "tape": [1]}, {"name": "b", "tape": {"file": "t"}}])"));
  outer.write("my é/t",
              "\xef\xbb\xbf"
              "2\r\n0x10\r\n");
  EXPECT_THAT(load_witness(project.witness()).tape, ElementsAre(1));
  EXPECT_THAT(load_witness(project.witness("b")).tape, ElementsAre(2, 16));
  EXPECT_THAT([&] { return project.witness("c"); }, refuses(R"(the project has "a", "b")"));
}

TEST_F(ProjectTest, LetsNoPathInTheManifestLeadOut) {
  const fs::path secret = outer.write("secret.c", "");
  fs::create_symlink(secret, project_with(R"("sources": [])") / "link.c");
  for (const std::string& way :
       {std::string("../secret.c"), secret.string(), std::string("link.c")}) {
    for (std::string members : {
             R"("sources": ["@"])",
             R"("sources": ["main.c"], "flags": ["-I@"])",
             R"("sources": ["main.zkasm"], "statement": {"public": {"file": "@"}})",
             R"("sources": ["main.zkasm"], "witnesses": [{"name": "a", "stdin": {"file": "@"}}])",
             R"("sources": ["main.zkasm"], "witnesses": [{"name": "a", "tape": {"file": "@"}}])",
             R"("sources": ["main.zkasm"], "witnesses": [{"name": "a", "dir": "@"}])",
         }) {
      members.replace(members.find('@'), 1, way);
      EXPECT_THAT([&] { ending_of(Project(project_with(members))); }, refuses("leads out"))
          << members;
    }
  }
}

TEST_F(ProjectTest, LeavesOutLinksThatLeadOutOfTheWitnessFolder) {
  const fs::path dir = outer.write("dir/a/file", "inside").parent_path().parent_path();
  fs::create_symlink(outer.write("dir2/secret", "outside"), dir / "out");
  fs::create_directory_symlink("..", dir / "up");
  fs::create_symlink("a/file", dir / "in");
  fs::create_symlink("loop", dir / "loop");
  EXPECT_THAT(load_witness({.dir = dir}).files, ElementsAre(Key("a/file"), Key("in")));
}

TEST_F(ProjectTest, RefusesAWitnessThatIsMissingOrTooLarge) {
  const fs::path file = outer.write("dir/large", "");
  fs::resize_file(file, kMaxInputBytes + 1);
  EXPECT_THAT([&] { load_witness({.standard_input = file}); }, refuses("limit of 64 MiB"));
  EXPECT_THAT([&] { load_witness({.dir = file.parent_path()}); }, refuses("past the limit"));
  EXPECT_THAT([&] { load_witness({.dir = file}); }, refuses("cannot read the witness folder"));
  EXPECT_THAT([&] { load_witness({.tape = outer.path() / "none"}); }, refuses("No such file"));
  EXPECT_THAT([&] { load_witness({.standard_input = outer.path()}); }, refuses("Is a directory"));
}

TEST(Examples, AcceptTheRightWitnessAlone) {
  for (const char* name : {"merge-sort", "sha256-preimage", "sudoku"}) {
    const Project project(fs::path(ZKM_SOURCE_FOLDER) / "examples" / name);
    EXPECT_EQ(ending_of(project), "the program reached QED") << name;
    EXPECT_EQ(ending_of(project, "wrong"), "a zk_assert failed") << name;
  }
}

}  // namespace
}  // namespace zkm::testing
