// Proves that a secret list of numbers has no repeats, and reveals only its median.
// The witness tape gives the list's length, and the seed from which it grows.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zkm.h>

// Marsaglia's xorshift generator.
static unsigned next_random(unsigned x) {
  x ^= x << 13;
  x ^= x >> 17;
  return x ^ x << 5;
}

// Merges the sorted runs before and after `middle`.
static void merge(unsigned* numbers, size_t middle, size_t count) {
  unsigned* copy = malloc(middle * sizeof *copy);
  zk_assert(copy != NULL);
  memcpy(copy, numbers, middle * sizeof *copy);

  const unsigned *left = copy, *left_end = copy + middle;
  const unsigned *right = numbers + middle, *right_end = numbers + count;
  while (left != left_end) {
    *numbers++ = right != right_end && *right < *left ? *right++ : *left++;
  }
  free(copy);
}

static void sort(unsigned* numbers, size_t count) {
  if (count < 2) return;
  size_t middle = count / 2;
  sort(numbers, middle);
  sort(numbers + middle, count - middle);
  merge(numbers, middle, count);
}

int main(void) {
  size_t count = zk_input();
  unsigned seed = zk_input();
  unsigned* numbers = calloc(count, sizeof *numbers);
  zk_assert(count > 0 && numbers != NULL);
  for (size_t i = 0; i < count; i++) numbers[i] = seed = next_random(seed);

  sort(numbers, count);
  for (size_t i = 1; i < count; i++) zk_assert(numbers[i - 1] < numbers[i]);

  // What is printed stays with the prover. What is revealed reaches the verifier.
  unsigned median = numbers[count / 2];
  printf("Sorted %zu numbers; the median is %u.\n", count, median);
  zk_reveal(&median, sizeof median);
  zk_qed();
}
