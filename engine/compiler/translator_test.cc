#include "compiler/translator.h"

#include <gmock/gmock.h>

#include "compiler/elf.h"
#include "compiler/testing/c_programs.h"
#include "machine/error.h"
#include "machine/testing/random_program.h"

namespace zkm::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

const Bytes& small_elf() {
  static const Bytes kElf = [] {
    const ScratchFolder folder;
    return compile_to_elf({folder.path(), {"main.c"}, {}, {{"main.c", "int main(void) {}"}}}).elf;
  }();
  return kElf;
}

auto translating_with(std::size_t offset, std::uint8_t byte) {
  Bytes elf = small_elf();
  elf[offset] = byte;
  return [elf] { translate_elf(elf, "/"); };
}

TEST(Translator, SaysWhyAnElfCannotRun) {
  EXPECT_THAT(translating_with(4, 2), ThrowsMessage<InputError>(HasSubstr("32-bit RISC-V")));
  EXPECT_THAT(translating_with(18, 62), ThrowsMessage<InputError>(HasSubstr("32-bit RISC-V")));
  EXPECT_THAT(translating_with(16, 3), ThrowsMessage<InputError>(HasSubstr("-static")));
  EXPECT_THAT(translating_with(36, 1), ThrowsMessage<InputError>(HasSubstr("-march=rv32ima")));
  EXPECT_THAT(translating_with(48, 0), ThrowsMessage<InputError>(HasSubstr("section headers")));
}

TEST(Translator, RefusesAnElfThatIsCutShort) {
  for (std::size_t size = 0; size < small_elf().size(); size += 1 + (size / 8)) {
    EXPECT_THROW(translate_elf(std::span(small_elf()).first(size), "/"), InputError) << size;
  }
}

// The damage goes to the file header, to the section headers, or anywhere, which is mostly DWARF.
TEST(Translator, GivesAValidImageOrAnErrorForADamagedElf) {
  Dice dice(1);
  unsigned refused = 0;
  for (unsigned trial = 0; trial < 300; ++trial) {
    Bytes elf = small_elf();
    const Word first = trial % 3 == 1 ? word_at(elf, 32) : 0;
    const std::size_t span = trial % 3 == 0 ? 128 : elf.size() - first;
    for (unsigned i = 0; i < (trial % 3 == 2 ? 200 : 3); ++i)
      elf[first + dice.below(span)] = dice.word();
    try {
      const Program program = translate_elf(elf, "/");
      EXPECT_NO_THROW(decode_program(encode_program(program))) << trial;
    } catch (const InputError&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 30);
  EXPECT_LT(refused, 270);
}

TEST(Translator, RefusesDataThatNoMemoryHolds) {
  EXPECT_THAT(
      [] { compile_text("volatile char big[1 << 28];\nint main(void) { return big[5]; }"); },
      ThrowsMessage<InputError>(HasSubstr("the largest memory holds")));
}

TEST(Translator, NamesAnUnknownInstructionOnlyWhenItIsReached) {
  const Program program = compile_text(R"(
    __attribute__((noinline)) void add_floats(void) { __asm__(".insn 0x00b57553"); }
    int main(int count, char **words) { if (count > 1) add_floats(); })");
  EXPECT_EQ(run_program(program).ending, "the program exited with status 0");
  EXPECT_EQ(
      run_program(program, {.arguments = {"go"}}).ending,
      "the program reached the floating-point or vector instruction 0x00b57553 in add_floats");
}

TEST(Translator, LeavesGapsAtTheNullPageTheCodeAndBelowTheStack) {
  const Program program = compile_text(R"(
    #include <zkm.h>
    static int descend(volatile int *above) { volatile int here = *above; return descend(&here) + here; }
    int main(void) {
      int zero = 0, choice = zk_input();
      return choice == 2 ? descend(&zero) : *(volatile int *)(choice ? (void *)main : (void *)8);
    })");
  EXPECT_EQ(run_program(program, {.tape = {0}}).ending, "MEMFAULT: address 0x8 is outside memory");
  EXPECT_THAT(run_program(program, {.tape = {1}}).ending, HasSubstr("lies in the code"));
  EXPECT_THAT(run_program(program, {.tape = {2}}).ending, HasSubstr("stack overflowed"));
}

// tests/differential/qemu.test.ts holds the extended code of these programs to qemu.
TEST(Translator, GivesCodeThatRunsTheSameWhenLowered) {
  const Witness witness{.standard_input = bytes_of("-12345678901 2.5 word"),
                        .files = {{"notes/first.txt", bytes_of("text")}}};
  unsigned programs = 0;
  for (const auto& file :
       std::filesystem::directory_iterator(ZKM_SOURCE_FOLDER "/tests/differential/qemu")) {
    SCOPED_TRACE(file.path());
    const Program program = compile_text(file_content(file), {"-O0"});
    EXPECT_THAT(run_program(program, witness, {.memory_words = 1U << 17}).ending,
                HasSubstr("exited"));
    ++programs;
  }
  EXPECT_GT(programs, 0);
}

}  // namespace
}  // namespace zkm::testing
