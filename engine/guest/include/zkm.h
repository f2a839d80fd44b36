/* What a C program can ask of the ZK machine. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <zkm_instructions.h>

/* How many bytes zk_reveal can take in all: a multiple of 4, below 262144. Set it with -D. */
#ifndef ZK_REVEAL_CAPACITY
#define ZK_REVEAL_CAPACITY 1024
#endif

/* These functions leave no frame, so a run that ends in one ends on the caller's line. */
#define ZK_FUNCTION static inline __attribute__((always_inline, nodebug))

/* What exit() calls to flush every stream. */
void __stdio_exit(void);

/* Ends the run: the statement is proved. */
ZK_FUNCTION _Noreturn void zk_qed(void) {
  __stdio_exit();
  ZK_DO(ZK_OP_QED, 0);
  __builtin_unreachable();
}

/* Ends the run with nothing proved. */
ZK_FUNCTION _Noreturn void zk_halt(void) {
  __stdio_exit();
  ZK_HALT(ZK_HALT_CALLED);
}

/* Halts when `condition` is false. */
ZK_FUNCTION void zk_assert(int condition) {
  if (__builtin_expect(!condition, 0)) ZK_HALT(ZK_HALT_ZK_ASSERT);
}

/* Has the prover run advise(arg) outside the proof, on a scratch copy of the machine. Only the
   words that it passes to zk_hint come back, through zk_input. A dishonest prover can put any
   others in their place, so check them. */
ZK_FUNCTION void zk_oracle(void (*advise)(void*), void* arg) {
  register void (*function)(void*) __asm__("a0") = advise;
  register void* argument __asm__("a1") = arg;
  ZK_DO(ZK_OP_ORACLE, ZK_ORACLE_ADVISE, "r"(function), "r"(argument));
}

/* Inside an oracle: one more word of its answer. */
ZK_FUNCTION void zk_hint(uint32_t word) {
  register uint32_t argument __asm__("a0") = word;
  ZK_DO(ZK_OP_ORACLE, ZK_ORACLE_HINT, "r"(argument));
}

/* Calls the linked oracle with a constant number from 256 to 65535, on up to four words or
   pointers. Its answer comes through zk_input, and needs checking like any other. */
#define zk_call_oracle(...) ZK_CALL_ORACLE(__VA_ARGS__, 0, 0, 0, 0, 0)
#define ZK_CALL_ORACLE(number, a, b, c, d, fifth, ...)                                         \
  do {                                                                                         \
    _Static_assert((number) >= 256 && (number) <= 65535, "not the number of a linked oracle"); \
    _Static_assert((fifth) == 0, "an oracle takes up to four arguments");                      \
    const uintptr_t zk_a = (uintptr_t)(a), zk_b = (uintptr_t)(b), zk_c = (uintptr_t)(c),       \
                    zk_d = (uintptr_t)(d);                                                     \
    register uintptr_t zk_a0 __asm__("a0") = zk_a, zk_a1 __asm__("a1") = zk_b,                 \
                             zk_a2 __asm__("a2") = zk_c, zk_a3 __asm__("a3") = zk_d;           \
    ZK_DO(ZK_OP_ORACLE, number, "r"(zk_a0), "r"(zk_a1), "r"(zk_a2), "r"(zk_a3));               \
  } while (0)

/* Starts a stretch of the run, up to the next mark, whose instructions the prover sees counted. */
ZK_FUNCTION void zk_mark(const char* name) {
  register const char* argument __asm__("a0") = name;
  ZK_DO(ZK_OP_ORACLE, ZK_ORACLE_MARK, "r"(argument));
}

/* A word that the prover chooses: pending oracle answers first, then the witness tape. */
ZK_FUNCTION uint32_t zk_input(void) {
  uint32_t word;
  ZK_GET(word, ZK_OP_INPUT, 0);
  return word;
}

/* The statement's public input, aligned to a word. `length` may be null. */
ZK_FUNCTION const unsigned char* zk_public(size_t* length) {
  const uint32_t* block;
  ZK_GET(block, ZK_OP_STATEMENT_BLOCK, 0);
  if (length) *length = block[2];
  return (const unsigned char*)(block + 3);
}

/* Appends to the output that the verifier learns when the run has ended. */
ZK_FUNCTION void zk_reveal(const void* bytes, size_t length) {
  uint32_t* block;
  ZK_GET(block, ZK_OP_REVEAL_BLOCK, ZK_REVEAL_CAPACITY / 4);
  if (length > ZK_REVEAL_CAPACITY / 4 * 4 - block[0]) ZK_HALT(ZK_HALT_REVEAL_FULL);
  __builtin_memcpy((unsigned char*)(block + 1) + block[0], bytes, length);
  block[0] += length;
}

/* Define this to handle MEMFAULT. It runs on the stack of the access that failed, and cannot return
   to it: end the run, or longjmp. */
void zk_memfault(void);
