// Every way in which C takes a code address, and storage that needs start-up.
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static _Thread_local int local_count = 5, local_zero;
static jmp_buf escape;

static int descending(const void* a, const void* b) { return *(const int*)b - *(const int*)a; }

__attribute__((noinline)) static int by_table(int kind, int x) {
  switch (kind) {
    case 0:
      return x + 11;
    case 1:
      return x * x;
    case 2:
      return x / 3;
    case 3:
      return putchar('a' + x % 26);
    case 4:
      return -x;
    case 6:
      return x << 9;
    default:
      return 0;
  }
}

static int interpret(const char* program) {
  static void* const steps[] = {&&add, &&twice, &&stop};
  int value = 0;
  goto* steps[*program++ - '0'];
add:
  value++;
  goto* steps[*program++ - '0'];
twice:
  value *= 2;
  goto* steps[*program++ - '0'];
stop:
  return value;
}

static long long sum(int count, ...) {
  va_list terms;
  va_start(terms, count);
  long long total = 0;
  while (count--) total += va_arg(terms, long long);
  va_end(terms);
  return total;
}

__attribute__((noinline)) static int dive(int depth) {
  volatile char frame[depth + 1];
  frame[depth] = depth;
  if (depth == 40) longjmp(escape, frame[depth]);
  return dive(depth + 1) + frame[depth];
}

int main(void) {
  int values[50];
  for (int i = 0; i < 50; i++) values[i] = by_table(i % 8, i * 37 % 101);
  qsort(values, 50, sizeof *values, descending);
  for (int i = 0; i < 50; i++) printf(" %d", values[i]);

  printf("\n%d %lld\n", interpret("0110101002"), sum(5, 1LL << 40, -2LL, 3LL, 4LL, -(5LL << 33)));
  switch (setjmp(escape)) {
    case 0:
      dive(0);
      break;
    case 40:
      printf("escaped with %d and %d\n", ++local_count, local_zero--);
  }
  return local_count + local_zero;
}
