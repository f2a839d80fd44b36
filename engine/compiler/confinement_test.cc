#include <gmock/gmock.h>

#include <format>

#include "compiler/testing/c_programs.h"

namespace zkm::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

// A project, beside a folder that is none of its business.
class Confinement : public ::testing::Test {
 protected:
  // How the program ends, or else the first message.
  std::string result_of(const std::string& source, std::vector<std::string> flags = {}) {
    scratch.write("project/main.c", source);
    flags.emplace_back("-O0");
    const BuildResult built = compile({project, {"main.c"}, std::move(flags), {}});
    if (built.program) return run_program(*built.program).ending;
    return to_string(
        *std::ranges::find(built.diagnostics, Severity::kError, &Diagnostic::severity));
  }

  static std::string returning(std::string_view directive, std::string_view file) {
    return std::format("int main(void) {{ return\n#{} \"{}\"\n; }}", directive, file);
  }

  ScratchFolder scratch;
  fs::path project = scratch.write("project/lib/own.h", "7").parent_path().parent_path();
  fs::path secret = scratch.write("project-private/number.h", "42");
};

TEST_F(Confinement, HidesOtherFilesFromThePreprocessor) {
  fs::create_symlink(secret, project / "linked.h");
  fs::create_symlink(secret, project / "lib\\own.h");
  fs::create_directory_symlink(secret.parent_path(), project / "lib/linked");
  fs::create_directory_symlink("lib", project / "alias");
  scratch.write("project/.keys/number.h", "42");

  for (const std::string& name :
       std::vector<std::string>{secret, "../project-private/number.h", "linked.h", "lib\\own.h",
                                "lib/linked/number.h", "alias/linked/number.h", ".keys/number.h"}) {
    SCOPED_TRACE(name);
    EXPECT_THAT(
        result_of(returning("include", name)),
        AllOf(StartsWith("main.c:2:10: error: '" + name + "' is not among"), HasSubstr("-I /")));
    EXPECT_THAT(result_of(returning("embed", name)), HasSubstr("is not among"));
    EXPECT_EQ(result_of(std::format("#if __has_include(\"{0}\") || __has_embed(\"{0}\")\n#error\n"
                                    "#endif\nint main(void) {{}}",
                                    name)),
              "the program exited with status 0");
  }
}

TEST_F(Confinement, GivesNoWayOutOfTheToolchain) {
  std::string climb;
  for (int i = 0; i < 30; ++i) climb += "../";
  EXPECT_THAT(result_of(std::format("#include <{}{}>", climb, secret.relative_path().string())),
              HasSubstr("is not among"));
}

TEST_F(Confinement, ShowsTheProjectAndWhatIsGranted) {
  fs::create_symlink("lib/own.h", project / "linked.h");
  fs::create_directory_symlink("lib", project / "alias");
  fs::create_directory_symlink(".", project / "loop");
  for (const char* name : {"lib/own.h", "lib/../linked.h", "alias/own.h", "../project/lib/own.h"}) {
    EXPECT_EQ(result_of(returning("include", name)), "the program exited with status 7") << name;
  }
  fs::create_symlink(secret, project / "granted.h");
  for (const char* name : {"number.h", "../project-private/number.h", "granted.h"}) {
    EXPECT_EQ(result_of(returning("include", name), {"-I../project-private/"}),
              "the program exited with status 42")
        << name;
  }
}

TEST_F(Confinement, IsNotBlamedForOtherMistakes) {
  EXPECT_THAT(result_of("#include <lib/own.h>"), HasSubstr("use \"quotes\" instead"));
  EXPECT_THAT(result_of("#include \"none.h\""), HasSubstr("'none.h' file not found"));
}

TEST_F(Confinement, KeepsTheAssemblerFromFiles) {
  for (const char* text : {
           R"(".incbin " FILE)",
           R"("nop; .InClude " FILE)",
           R"("\".incbin\" " FILE)",
           R"(".macro m a b\n.\\a\\b " FILE "\n.endm\nm inc bin")",
           R"(".irp a, bin\n.inc\\a " FILE "\n.endr")",
           R"(".irpc a, n\n.incbi\\a " FILE "\n.endr")",
           R"(".rept 1\n.inc\\()bin " FILE "\n.endr")",
           R"(".rep 1\n.inc\\()bin " FILE "\n.endr")",
           R"(".inc%0 " FILE :: "s"(bin))",
       }) {
    EXPECT_THAT(result_of(std::format("#define FILE \"\\\"{}\\\"\"\nvoid bin(void) {{}}\n"
                                      "int main(void) {{\n  asm({});\n}}",
                                      secret.string(), text)),
                StartsWith("main.c:4: error: asm may not use ."))
        << text;
  }
  // Outside a function, and on a line that passes for a C string.
  const std::string file = std::format(R"(\"{}\")", secret.string());
  EXPECT_THAT(result_of(std::format(R"(asm(".incbin {}"); int main(void) {{}})", file)),
              StartsWith("main.c: error: asm may not use .incbin"));
  EXPECT_THAT(result_of(std::format(
                  R"(asm(".data\n\t.ascii\t\"\"; .incbin {}"); int main(void) {{}})", file)),
              StartsWith("main.c: error: unexpected token"));
}

TEST_F(Confinement, LeavesStringsAndNamesAlone) {
  EXPECT_EQ(result_of(R"(int rep(void) { static int macro = 3; return macro++; }
                         const char *include = "\\.incbin \".macro\" 1.rept";
                         int main(void) { return rep() + include[1] + include[19]; })"),
            std::format("the program exited with status {}", 3 + '.' + '.'));
}

TEST_F(Confinement, PlacesTheAssemblersErrorsInTheSource) {
  scratch.write("project/déjà.h", "void f(void) {\n  asm(\"frobnicate\");\n}");
  EXPECT_THAT(result_of("#include \"déjà.h\"\nint main(void) {}"),
              StartsWith("déjà.h:2: error: unrecognized instruction"));
}

TEST_F(Confinement, KeepsTheLinkerFromFiles) {
  const fs::path script = scratch.write("project-private/script", "number = 42;");
  for (const char* request :
       {R"(#pragma comment(lib, FILE))",
        R"(asm(".section x, \"MS\", @llvm_dependent_libraries, 1\n.asciz \"" FILE "\"");)"}) {
    EXPECT_THAT(result_of(std::format("#define FILE \"{}\"\n{}\nextern char number[];\n"
                                      "int main(void) {{ return (int)number; }}",
                                      script.string(), request)),
                StartsWith("main.c: error: a source may not name a file for the linker"));
  }
}

}  // namespace
}  // namespace zkm::testing
