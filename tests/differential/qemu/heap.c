// Random use of the allocator, mmap and the copying functions. No address is printed.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { SLOTS = 40, PAGE = 4096 };

static uint32_t seed = 1, digest;

static uint32_t below(uint32_t bound) {
  return ((seed = seed * 1664525 + 1013904223) >> 8) % bound;
}

static void fill(unsigned char* bytes, size_t from, size_t to) {
  while (from < to) bytes[from++] = below(256);
}

static void absorb(const unsigned char* bytes, size_t length) {
  while (length--) digest = digest * 31 + *bytes++;
}

static void churn_blocks(void) {
  static unsigned char* blocks[SLOTS];
  static size_t lengths[SLOTS];
  for (int round = 0; round < 2000; round++) {
    int i = below(SLOTS), how = below(4);
    size_t length = 1 + below(below(8) ? 100 : 1500), kept = 0, alignment = 16;
    if (how == 0) {
      blocks[i] = realloc(blocks[i], length);
      kept = lengths[i] < length ? lengths[i] : length;
    } else {
      absorb(blocks[i], lengths[i]);
      free(blocks[i]);
      if (how == 1) blocks[i] = malloc(length);
      if (how == 2) blocks[i] = calloc(kept = length, 1);
      if (how == 3) blocks[i] = aligned_alloc(alignment <<= below(5), length);
    }
    if (!blocks[i] || (uintptr_t)blocks[i] % alignment) exit(1);
    fill(blocks[i], kept, lengths[i] = length);
  }
}

static void churn_pages(void) {
  unsigned char* maps[5] = {0};
  size_t lengths[5] = {0};
  for (int round = 0; round < 150; round++) {
    int i = below(5);
    for (size_t at = 0; at < lengths[i]; at += PAGE) absorb(maps[i] + at, 16);
    // The second call finds the pages gone already.
    for (int call = 0; call < 2 && maps[i]; call++) digest += munmap(maps[i], lengths[i]);
    lengths[i] = (1 + below(4)) * PAGE - below(100);
    maps[i] = mmap(NULL, lengths[i], PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (maps[i] == MAP_FAILED) exit(2);
    for (size_t at = 0; at < lengths[i]; at += PAGE)
      absorb(maps[i] + at, 16), fill(maps[i], at, at + 16);
  }
}

static void copy_around(void) {
  unsigned char from[96], to[96] = {0};
  for (int round = 0; round < 500; round++) {
    fill(from, 0, sizeof from);
    size_t a = below(24), b = below(24), length = below(72);
    memcpy(to + a, from + b, length);
    memmove(from + a, from + b, length);
    absorb(from, sizeof from), absorb(to, sizeof to);
  }
}

int main(void) {
  void (*const parts[])(void) = {churn_blocks, churn_pages, copy_around};
  for (int i = 0; i < 3; i++) parts[i](), printf("%08x\n", digest);
}
