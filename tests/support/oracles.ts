// A library of linked oracles for tests, and programs that call it.

/** It leaves a file at `trace` as soon as it is loaded. */
export const library = (trace = "/dev/null") => `#include <stdio.h>
#include <stdlib.h>
#include <zkm_oracle.h>
#include "factor.h"

__attribute__((constructor)) static void loaded(void) { fclose(fopen(${JSON.stringify(trace)}, "w")); }

static const char* divide(zkm_call* call) {
  if (zkm_argument(call, 0) % FACTOR) return "it is no multiple";
  printf("dividing %u\\n", zkm_argument(call, 0));
  zkm_append(call, zkm_argument(call, 0) / FACTOR);
  return NULL;
}
static const char* count(zkm_call* call) {
  static uint32_t calls;
  zkm_append(call, ++calls);
  return NULL;
}
static const char* peek(zkm_call* call) {
  uint32_t word = 0;
  zkm_append(call, zkm_read_word(call, zkm_argument(call, 0), &word));
  zkm_append(call, word);
  return NULL;
}
static const char* crash(zkm_call* call) { puts("last words"); abort(); }
static const char* hang(zkm_call* call) { for (;;) {} }

ZKM_ORACLES({256, "divide", 1, divide}, {257, "count", 0, count}, {258, "peek", 1, peek},
            {259, "crash", 0, crash}, {260, "hang", 0, hang})
`;

/** Accepts a multiple of 7 on the tape. */
export const multiple = `INPUT r10
ORACLE 256
INPUT r1
MUL r1 r1 7
XOR r1 r1 r10
BNZ r1 wrong
QED
wrong: HALT
`;

export const oracleProject = (program = multiple, trace = "/dev/null") => ({
  "main.zkasm": program,
  "oracles.c": library(trace),
  "factor.h": "#define FACTOR 7\n",
  "zkm.json": JSON.stringify({
    format: 1,
    sources: ["main.zkasm"],
    oracles: ["oracles.c"],
    witnesses: [{ name: "right", tape: [42] }],
  }),
});
