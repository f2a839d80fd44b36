/* What random C programs are made of: each operation here is defined for all operands. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static uint64_t checksum;
static int fuel;
static jmp_buf* catcher;

static void mix(uint64_t value) {
  checksum = (checksum ^ value ^ checksum >> 29) * 0x9e3779b97f4a7c15;
}

/* Wide is unsigned and escapes promotion to int. */
#define ARITHMETIC(T, Wide)                                                         \
  static inline T add_##T(T x, T y) { return (Wide)x + (Wide)y; }                   \
  static inline T sub_##T(T x, T y) { return (Wide)x - (Wide)y; }                   \
  static inline T mul_##T(T x, T y) { return (Wide)x * (Wide)y; }                   \
  static inline T div_##T(T x, T y) { return y == 0 || y == (T) - 1 ? x : x / y; }  \
  static inline T rem_##T(T x, T y) { return y == 0 || y == (T) - 1 ? x : x % y; }  \
  static inline T shl_##T(T x, T y) { return (Wide)x << (Wide)y % (8 * sizeof x); } \
  static inline T shr_##T(T x, T y) { return x >> (Wide)y % (8 * sizeof x); }

ARITHMETIC(int8_t, uint32_t)
ARITHMETIC(uint8_t, uint32_t)
ARITHMETIC(int16_t, uint32_t)
ARITHMETIC(uint16_t, uint32_t)
ARITHMETIC(int32_t, uint32_t)
ARITHMETIC(uint32_t, uint32_t)
ARITHMETIC(int64_t, uint64_t)
ARITHMETIC(uint64_t, uint64_t)

/* One operation a function, or the compiler might fuse two and round once. */
#define REAL(T)                                       \
  static inline T add_##T(T x, T y) { return x + y; } \
  static inline T sub_##T(T x, T y) { return x - y; } \
  static inline T mul_##T(T x, T y) { return x * y; } \
  static inline T div_##T(T x, T y) { return y == 0 ? x : x / y; }

REAL(float)
REAL(double)

static inline int64_t whole(double x) { return x > -9e18 && x < 9e18 ? (int64_t)x : -1; }

static void mix_real(double x) {
  uint64_t bits;
  memcpy(&bits, &x, sizeof bits);
  mix(x == x ? bits : 0);
}

/* Takes an int, a uint64_t or a double for each i, l or d. */
static void mix_all(const char* kinds, ...) {
  va_list values;
  va_start(values, kinds);
  for (; *kinds; ++kinds) {
    if (*kinds == 'i') mix(va_arg(values, int));
    if (*kinds == 'l') mix(va_arg(values, uint64_t));
    if (*kinds == 'd') mix_real(va_arg(values, double));
  }
  va_end(values);
}

typedef int64_t Function(int8_t, uint64_t, uint16_t, int32_t, int64_t, uint32_t, int16_t);

static int64_t call_and_catch(Function* function, uint64_t x) {
  jmp_buf here, *const outer = catcher;
  volatile int64_t result = -1;
  catcher = &here;
  if (setjmp(here) == 0) result = function(x, x, x >> 8, x >> 16, ~x, x >> 32, x >> 48);
  catcher = outer;
  return result;
}
