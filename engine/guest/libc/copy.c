// The toolchain's versions store byte by byte, and on this machine a byte costs more than a word.
#include <stdint.h>
#include <string.h>

typedef uint32_t __attribute__((may_alias)) word;

static inline __attribute__((always_inline)) void copy_up(char* to, const char* from,
                                                          size_t length) {
  char* end = to + length;
  if (((uintptr_t)to ^ (uintptr_t)from) % 4 == 0) {
    while ((uintptr_t)to % 4 != 0 && to != end) *to++ = *from++;
    for (char* last = to + ((end - to) & -16); to != last; to += 16, from += 16) {
#pragma unroll
      for (int i = 0; i < 4; i++) ((word*)to)[i] = ((const word*)from)[i];
    }
    for (char* last = to + ((end - to) & -4); to != last; to += 4, from += 4) {
      *(word*)to = *(const word*)from;
    }
  }
  while (to != end) *to++ = *from++;
}

__attribute__((weak)) void* memcpy(void* restrict to, const void* restrict from, size_t length) {
  copy_up(to, from, length);
  return to;
}

__attribute__((weak)) void* memmove(void* destination, const void* source, size_t length) {
  if ((uintptr_t)destination - (uintptr_t)source >= length) {
    copy_up(destination, source, length);
    return destination;
  }
  char *start = destination, *to = start + length;
  const char* from = (const char*)source + length;
  if (((uintptr_t)to ^ (uintptr_t)from) % 4 == 0) {
    while ((uintptr_t)to % 4 != 0 && to != start) *--to = *--from;
    for (char* first = to - ((to - start) & -4); to != first;) {
      to -= 4, from -= 4;
      *(word*)to = *(const word*)from;
    }
  }
  while (to != start) *--to = *--from;
  return destination;
}
