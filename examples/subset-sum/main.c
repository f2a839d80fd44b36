// Some of these weights add up to the target, and the proof does not tell which.
// The search runs natively, in search.c. Only the check below costs cycles.
#include <zkm.h>

#include "search.h"

static const uint32_t weights[WEIGHT_COUNT] = {
    50697056, 57615342, 35500939, 64801839, 50268072, 37034244, 44080546, 41151555,
    58505061, 65033122, 50101654, 59106663, 40397818, 50286733, 34434510, 48098922,
    60944985, 52310176, 45773322, 59689127, 44265289, 38381689, 42866955, 63406849,
    42057073, 42428965, 33673540, 33910990, 47610811, 48015128, 44684869, 44727016};
static const uint32_t target = 832413379;

int main(void) {
  zk_mark("search");
  zk_call_oracle(ORACLE_FIND_SUBSET, weights, target);
  uint32_t chosen = zk_input();

  // No sum of the weights overflows, so any word that passes is a true answer.
  zk_mark("check");
  uint32_t sum = 0;
  for (int i = 0; i < WEIGHT_COUNT; i++) {
    if (chosen & (1u << i)) sum += weights[i];
  }
  zk_assert(sum == target);
  zk_qed();
}
