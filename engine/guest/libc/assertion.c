// musl's version prints through fprintf, which would add thousands of instructions to the ROM.
#include "private_calls.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void print(const char* text) { write(STDERR_FILENO, text, strlen(text)); }

__attribute__((weak)) _Noreturn void __assert_fail(const char* condition, const char* file,
                                                   int line, const char* function) {
  char digits[12] = "", *number = digits + sizeof digits - 1;
  for (unsigned rest = line; rest != 0; rest /= 10) *--number = '0' + rest % 10;

  const char* parts[] = {
      "Assertion failed: ", condition, " (", file, ": ", function, ": ", number, ")\n"};
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) print(parts[i]);
  syscall(SYS_assertion_failed);
  abort();
}
