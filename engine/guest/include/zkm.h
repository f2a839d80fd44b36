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
