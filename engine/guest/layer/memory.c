// The heap. The prover has no say in any address.
#include <sys/mman.h>

#include "layer.h"

static word min(word a, word b) { return a < b ? a : b; }
static word max(word a, word b) { return a > b ? a : b; }
static word whole_pages(word length) { return (length + kPageBytes - 1) & -kPageBytes; }

// How many bytes from `address` on are the program's own. That leaves out the statement, and
// the layer's state and frames, through which a read could otherwise take control.
word room_at(word address) {
  if (address < STATE->statement_block) {
    return address >= STATE->data_start ? STATE->statement_block - address : 0;
  }
  if (address < STATE->memory_end) {
    return address >= STATE->heap_start ? STATE->memory_end - address : 0;
  }
  word stack = STATE->caller_stack;
  bool in_use = stack > STATE->memory_end && address >= stack && address < ZK_PROGRAM_STACK_TOP;
  return in_use ? ZK_PROGRAM_STACK_TOP - address : 0;
}

bool holds_words(word address, word count) {
  return address % 4 == 0 && room_at(address) >= 4 * count;
}

void clear(word start, word end) {
  while (start % 4 != 0 && start < end) *(uint8_t*)start++ = 0;
  for (; start + 4 <= end; start += 4) *(word*)start = 0;
  while (start < end) *(uint8_t*)start++ = 0;
}

// New memory must be zero, but most of it has never been anything else.
static void clear_used(word start, word end) {
  if (start < STATE->fresh_start) clear(start, min(end, STATE->fresh_start));
  if (end > STATE->fresh_end) clear(max(start, STATE->fresh_end), end);
}

// Tells the prover, so that a run that then ends badly can be explained.
static int out_of_memory(word wanted) {
  ask(kCallOutOfMemory, wanted, 0, 0, 0);
  if (STATE->fixed && STATE->fixed->halts_without_memory) ZK_HALT(ZK_HALT_NO_MEMORY);
  return -ENOMEM;
}

word sys_brk(word address, bool is_needed) {
  if (address >= STATE->heap_start && address <= STATE->map_floor) {
    clear_used(STATE->heap_break, address);
    STATE->fresh_start = max(STATE->fresh_start, address);
    STATE->heap_break = address;
  } else if (is_needed && address > STATE->map_floor) {
    out_of_memory(address - STATE->heap_break);
  }
  return STATE->heap_break;
}

// The last pages of the first extent that is long enough, or 0.
static word reuse(word length) {
  for (struct extent** link = &STATE->unmapped; *link; link = &(*link)->next) {
    struct extent* extent = *link;
    if (extent->end - (word)extent < length) continue;
    extent->end -= length;
    if (extent->end == (word)extent) *link = extent->next;
    return extent->end;
  }
  return 0;
}

int sys_mmap(word length, word flags) {
  if (length == 0) return -EINVAL;
  if (!(flags & MAP_ANONYMOUS) || (flags & MAP_FIXED)) return unsupported(ENODEV);
  if (length > STATE->memory_end) return out_of_memory(length);
  length = whole_pages(length);

  word address = reuse(length);
  if (!address) {
    word floor = STATE->map_floor & -kPageBytes;
    if (floor < STATE->heap_break + length) return out_of_memory(length);
    address = STATE->map_floor = floor - length;
  }
  clear_used(address, address + length);
  STATE->fresh_end = min(STATE->fresh_end, address);
  return address;
}

int sys_munmap(word address, word length) {
  if (address % kPageBytes != 0 || length == 0) return -EINVAL;
  word ceiling = STATE->memory_end & -kPageBytes;
  if (address < STATE->map_floor || address >= ceiling) return 0;
  word end = address + whole_pages(min(length, ceiling - address));

  // Swallow every extent that touches these pages or, after an earlier munmap, overlaps them.
  struct extent** link = &STATE->unmapped;
  while (*link && (*link)->end < address) link = &(*link)->next;
  struct extent* next = *link;
  for (; next && (word)next <= end; next = next->next) {
    address = min(address, (word)next);
    end = max(end, next->end);
  }

  if (address == STATE->map_floor) {
    STATE->map_floor = end;
    *link = next;
  } else {
    *link = (struct extent*)address;
    **link = (struct extent){end, next};
  }
  return 0;
}
