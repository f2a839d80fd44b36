// An allocator for a small memory in which instructions are dear; musl's spends pages and hundreds
// of instructions on hardening. Blocks have boundary tags, merge when freed, and wait in bins by
// size. The newest block is cut from the top of the heap and returns there, with no bin involved.
#include <errno.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "private_calls.h"

#define WEAK __attribute__((weak))

enum { kAlignment = 16, kHeader = sizeof(size_t), kGrowth = 4096, kBins = 32, kExactBins = 16 };
enum { kInUse = 1, kAfterFree = 2 };

// A block in use has only the header. A free one also repeats its size in its last word.
struct block {
  size_t header;  // The size, with the flags in its low bits.
  struct block *next, **link;
};

static struct {
  char *top, *limit;  // The part of the heap that is in no block. No free block touches it.
  size_t free_blocks;
  struct block* bins[kBins];
} heap;

static size_t size_of(const struct block* block) { return block->header & -kAlignment; }
static struct block* at(void* address, ptrdiff_t offset) {
  return (void*)((char*)address + offset);
}
static struct block* block_of(void* memory) { return at(memory, -kHeader); }
static void* memory_of(struct block* block) { return (char*)block + kHeader; }

// Absurd lengths become a size that no heap has, instead of wrapping around.
static size_t size_for(size_t length) {
  return (ptrdiff_t)length < 0 ? (size_t)1 << 31
                               : (length + kHeader + kAlignment - 1) & -kAlignment;
}

// One size to a bin for small blocks, and above them one power of two.
static struct block** bin_for(size_t size) {
  if (size < kExactBins * kAlignment) return &heap.bins[size / kAlignment];
  struct block **bin = &heap.bins[kExactBins], **last = &heap.bins[kBins - 1];
  for (size_t bound = 2 * kExactBins * kAlignment; size >= bound && bin != last; bound *= 2) bin++;
  return bin;
}

static void add_to_bin(struct block* block, size_t size) {
  block->header = at(block, size - kHeader)->header = size;
  block->link = bin_for(size);
  block->next = *block->link;
  if (block->next) block->next->link = &block->next;
  *block->link = block;
  heap.free_blocks++;
}

static void remove_from_bin(struct block* block) {
  *block->link = block->next;
  if (block->next) block->next->link = block->link;
  heap.free_blocks--;
}

static void release(struct block* block) {
  size_t size = size_of(block);
  struct block* after = at(block, size);
  block->header &= ~kInUse;
  if (block->header & kAfterFree) {
    size += at(block, -kHeader)->header;
    block = at(after, -size);
    remove_from_bin(block);
  }
  if ((char*)after == heap.top) {
    heap.top = (char*)block;
    return;
  }
  if (after->header & kInUse) {
    after->header |= kAfterFree;
  } else {
    size += size_of(after);
    remove_from_bin(after);
  }
  add_to_bin(block, size);
}

// Cuts a block in use into two that are in use, and returns the second.
static struct block* split(struct block* block, size_t size) {
  size_t rest = size_of(block) - size;
  block->header -= rest;
  at(block, size)->header = rest | kInUse;
  return at(block, size);
}

static void trim(struct block* block, size_t size) {
  if (size_of(block) != size) release(split(block, size));
}

static void claim(struct block* block) {
  remove_from_bin(block);
  at(block, size_of(block))->header &= ~kAfterFree;
  block->header |= kInUse;
}

__attribute__((noinline)) static struct block* take_from_bins(size_t size) {
  for (struct block** bin = bin_for(size); bin != heap.bins + kBins; bin++) {
    for (struct block* block = *bin; block; block = block->next) {
      if (block->header < size) continue;
      claim(block);
      trim(block, size);
      return block;
    }
  }
  return NULL;
}

static bool move_limit(long call, uintptr_t limit) {
  if ((uintptr_t)syscall(call, limit) != limit) return false;
  heap.limit = (char*)limit;
  return true;
}

__attribute__((noinline)) static bool grow(size_t size) {
  if (!heap.top) {
    uintptr_t start = syscall(SYS_brk, 0);
    heap.top = heap.limit = (char*)((start + kHeader + kAlignment - 1) & -kAlignment) - kHeader;
  }
  uintptr_t needed = (uintptr_t)heap.top + size;
  if (size < (size_t)1 << 31 &&
      (move_limit(SYS_brk_if_room, needed + kGrowth) || move_limit(SYS_brk, needed)))
    return true;
  errno = ENOMEM;
  return false;
}

static bool take_from_top(size_t size) {
  if ((size_t)(heap.limit - heap.top) < size && !grow(size)) return false;
  heap.top += size;
  return true;
}

static void* allocate(size_t length) {
  size_t size = size_for(length);
  struct block* block = heap.free_blocks ? take_from_bins(size) : NULL;
  if (!block) {
    if (!take_from_top(size)) return NULL;
    block = at(heap.top, -size);
    block->header = size | kInUse;
  }
  return memory_of(block);
}

static void deallocate(void* memory) {
  if (!memory) return;
  if (!(block_of(memory)->header & kInUse)) abort();
  release(block_of(memory));
}

static void* allocate_zeros(size_t count, size_t each) {
  size_t length;
  void* memory = allocate(__builtin_mul_overflow(count, each, &length) ? SIZE_MAX : length);
  return memory ? memset(memory, 0, length) : NULL;
}

static void* reallocate(void* memory, size_t length) {
  if (!memory) return allocate(length);
  struct block* block = block_of(memory);
  size_t size = size_for(length), old_size = size_of(block);
  struct block* after = at(block, old_size);

  if (size <= old_size) {
    trim(block, size);
  } else if ((char*)after == heap.top && take_from_top(size - old_size)) {
    block->header += size - old_size;
  } else if ((char*)after != heap.top && !(after->header & kInUse) &&
             old_size + size_of(after) >= size) {
    claim(after);
    block->header += size_of(after);
    trim(block, size);
  } else {
    void* moved = allocate(length);
    if (!moved) return NULL;
    memcpy(moved, memory, old_size - kHeader);
    release(block);
    return moved;
  }
  return memory;
}

WEAK void* aligned_alloc(size_t alignment, size_t length) {
  if (alignment & (alignment - 1)) return errno = EINVAL, NULL;
  if (alignment <= kAlignment) return allocate(length);
  void* memory = allocate(length > SIZE_MAX - alignment ? SIZE_MAX : length + alignment);
  if (!memory) return NULL;

  struct block* block = block_of(memory);
  size_t padding = -(uintptr_t)memory & (alignment - 1);
  if (padding) {
    block = split(block, padding);
    release(block_of(memory));
  }
  trim(block, size_for(length));
  return memory_of(block);
}

WEAK size_t malloc_usable_size(void* memory) {
  return memory ? size_of(block_of(memory)) - kHeader : 0;
}

// Weak, so that a program can bring its own. musl itself calls the names that start with __libc_.
#define EXPORT(function, name)                                      \
  WEAK __typeof__(function) name __attribute__((alias(#function))); \
  WEAK __typeof__(function) __libc_##name __attribute__((alias(#function)))

EXPORT(allocate, malloc);
EXPORT(deallocate, free);
EXPORT(allocate_zeros, calloc);
EXPORT(reallocate, realloc);
