// A linked oracle, built for the prover's own computer. It meets in the middle, with a table that
// is 32 times the size of the machine's memory.
#include "search.h"

#include <stdlib.h>
#include <zkm_oracle.h>

enum { kHalf = WEIGHT_COUNT / 2, kSubsets = 1 << kHalf };

struct subset {
  uint32_t sum, chosen;
};

static uint32_t sum_of(const uint32_t* weights, uint32_t chosen) {
  uint32_t sum = 0;
  for (int i = 0; i < kHalf; i++) sum += chosen >> i & 1 ? weights[i] : 0;
  return sum;
}

static int by_sum(const void* left, const void* right) {
  const struct subset *a = left, *b = right;
  return (a->sum > b->sum) - (a->sum < b->sum);
}

static const char* find_subset(zkm_call* call) {
  uint32_t weights[WEIGHT_COUNT];
  if (!zkm_read_bytes(call, zkm_argument(call, 0), weights, sizeof weights)) {
    return "the weights lie outside memory";
  }
  static struct subset lower[kSubsets];
  for (uint32_t i = 0; i < kSubsets; i++) lower[i] = (struct subset){sum_of(weights, i), i};
  qsort(lower, kSubsets, sizeof *lower, by_sum);

  for (uint32_t upper = 0; upper < kSubsets; upper++) {
    const struct subset rest = {zkm_argument(call, 1) - sum_of(weights + kHalf, upper), 0};
    const struct subset* found = bsearch(&rest, lower, kSubsets, sizeof *lower, by_sum);
    if (found) {
      zkm_append(call, upper << kHalf | found->chosen);
      return NULL;
    }
  }
  return "no subset has that sum";
}

ZKM_ORACLES({ORACLE_FIND_SUBSET, "find_subset", 2, find_subset})
