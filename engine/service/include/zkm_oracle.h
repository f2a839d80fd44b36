/* The interface of a linked oracle: a shared library that the prover calls outside the proof.

     static const char* square_root(zkm_call* call) {
       zkm_append(call, (uint32_t)sqrt(zkm_argument(call, 0)));
       return NULL;
     }

     ZKM_ORACLES({256, "square_root", 1, square_root})

   A dishonest prover can put any words in the place of an answer, so the program must check it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C. */

/* One call, valid until its procedure returns. Use it through the functions below. */
typedef struct zkm_call {
  const uint32_t* registers; /* All 32. */
  bool (*read_word)(const struct zkm_call*, uint32_t, uint32_t*);
  bool (*read_bytes)(const struct zkm_call*, uint32_t, void*, uint32_t);
  void (*append)(struct zkm_call*, uint32_t);
} zkm_call;

/* The arguments count from 0, and lie in the registers from r10 on. */
static inline uint32_t zkm_argument(const zkm_call* call, unsigned index) {
  return call->registers[10 + index];
}

/* False if the machine has no word at `address`. */
static inline bool zkm_read_word(const zkm_call* call, uint32_t address, uint32_t* word) {
  return call->read_word(call, address, word);
}

/* Bytes as C has them, four to a word. False if any lies outside memory. */
static inline bool zkm_read_bytes(const zkm_call* call, uint32_t address, void* bytes,
                                  uint32_t length) {
  return call->read_bytes(call, address, bytes, length);
}

/* Adds a word to the answer, for INPUT or zk_input to take. */
static inline void zkm_append(zkm_call* call, uint32_t word) { call->append(call, word); }

typedef struct zkm_oracle {
  uint32_t number; /* From 256 to 65535. */
  const char* name;
  uint32_t argument_count; /* How many the debugger shows. */
  /* Returns NULL, or why it cannot answer, which ends the run. */
  const char* (*procedure)(zkm_call* call);
} zkm_oracle;

/* NOLINTEND(modernize-use-using, readability-identifier-naming) */

#ifdef __cplusplus
#define ZKM_EXPORT extern "C" __attribute__((visibility("default")))
#else
#define ZKM_EXPORT __attribute__((visibility("default")))
#endif

/* Registers a library's oracles. The function's name carries the version of this interface. */
#define ZKM_ORACLES(...)                                           \
  ZKM_EXPORT const zkm_oracle* zkm_oracles_v1(size_t* zkm_count) { \
    static const zkm_oracle zkm_table[] = {__VA_ARGS__};           \
    *zkm_count = sizeof zkm_table / sizeof *zkm_table;             \
    return zkm_table;                                              \
  }
