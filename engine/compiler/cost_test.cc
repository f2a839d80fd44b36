// The paper's section IX counts 280,025 core instructions for the sum and 524,399 for the sort.
#include <random>

#include "compiler/testing/c_programs.h"

namespace zkm::testing {
namespace {

// Runs `source` on a tape of 0 to `count` - 1, shuffled.
Time core_instructions(const std::string& source, Word count) {
  Witness witness;
  std::mt19937 random(1);
  for (Word number = 0; number < count; ++number) {
    witness.tape.push_back(number);
    std::swap(witness.tape.back(), witness.tape[random() % (number + 1)]);
  }
  const RunResult run = run_once(lower(compile_text(source)), witness, {});
  EXPECT_EQ(run.ending, "the program reached QED");
  return run.instructions;
}

TEST(Cost, OfASumIsAQuarterOfThePapers) {
  EXPECT_LE(core_instructions(R"(
    #include <zkm.h>
    unsigned numbers[5000];
    int main(void) {
      for (int i = 0; i < 5000; ++i) numbers[i] = zk_input();
      unsigned sum = 0;
      for (int i = 0; i < 5000; ++i) sum += numbers[i];
      zk_assert(sum == 4999 * 5000 / 2);
      zk_qed();
    })",
                              5000),
            280'025 / 4);
}

TEST(Cost, OfAMergeSortIsHalfThePapers) {
  EXPECT_LE(core_instructions(R"(
    #include <zkm.h>
    int numbers[500], merged[500];
    void sort(int *list, int count) {
      if (count < 2) return;
      int half = count / 2, left = 0, right = half;
      sort(list, half);
      sort(list + half, count - half);
      for (int i = 0; i < count; ++i) {
        int from_left = right == count || (left < half && list[left] <= list[right]);
        merged[i] = list[from_left ? left++ : right++];
      }
      for (int i = 0; i < count; ++i) list[i] = merged[i];
    }
    int main(void) {
      for (int i = 0; i < 500; ++i) numbers[i] = zk_input();
      sort(numbers, 500);
      for (int i = 0; i < 500; ++i) zk_assert(numbers[i] == i);
      zk_qed();
    })",
                              500),
            524'399 / 2);
}

}  // namespace
}  // namespace zkm::testing
