// The start of a run: the layer's state, and the stack that Linux gives a new process.
#include <elf.h>
#include <fcntl.h>

#include "layer.h"

_Static_assert(sizeof(struct state) <= ZK_LAYER_STATE_BYTES, "the state must lie above the stack");

enum { kAuxiliaryWords = 12, kRandomWords = 4, kNameWords = 2 };

static void set_up_state(word data_start) {
  const word* block;
  ZK_GET(block, ZK_OP_STATEMENT_BLOCK, 0);
  struct FixedInputs* fixed = STATE->fixed = (struct FixedInputs*)block[1];
  word heap_start = fixed ? (word)(fixed + 1) : ((word)(block + 3) + block[2] + 3) & -4;
  if (fixed && fixed->standard_input) {
    open_fixed(0, fixed->files + (fixed->standard_input - 1) * sizeof(struct FixedFile), O_RDONLY);
  }

  STATE->data_start = data_start;
  STATE->statement_block = (word)block;
  STATE->memory_end = STATE->map_floor = STATE->fresh_end = block[0];
  STATE->heap_start = STATE->heap_break = STATE->fresh_start = heap_start;
  STATE->open = 0b111;
  STATE->printing = 0b110;
}

// Fills `vector` with `count` strings, which must fit in the words from `text` to `end`.
static void take_arguments(word* vector, word count, word* text, const word* end) {
  for (; count != 0; count--) {
    word length = input();
    check(length / 4 < (word)(end - text));
    take_bytes((word)text, length);
    *vector++ = (word)text;
    text += length / 4 + 1;
  }
}

// The image's entry code jumps here, with sp at the top of the program's stack. The stack is still
// all zero, which ends each string and list. `tls_header` is the program's PT_TLS header, or 0.
_Noreturn void start(word entry, word data_start, word tls_header) {
  set_up_state(data_start);

  const word* fixed = STATE->fixed ? (const word*)STATE->fixed->arguments : 0;
  if (!fixed) ask(kCallArguments, 0, 0, 0, 0);
  word count = fixed ? STATE->fixed->argument_count : input();
  word text_words = fixed ? 0 : input();
  // About a quarter of the stack, as in Linux: long arguments must not use it up.
  word most = (STATE->memory_end - data_start) / 64;
  if (count > most || text_words > most - count) ZK_HALT(ZK_HALT_LONG_ARGUMENTS);

  word vector_words = 1 + (1 + count + 1) + 1 + kAuxiliaryWords;
  word* stack = __builtin_alloca(4 * (vector_words + kRandomWords + kNameWords + text_words));
  word *random = stack + vector_words, *name = random + kRandomWords, *text = name + kNameWords;

  name[0] = 'p' | 'r' << 8 | 'o' << 16 | 'g' << 24;
  name[1] = 'r' | 'a' << 8 | 'm' << 16;
  stack[0] = 1 + count;
  stack[1] = (word)name;
  if (!fixed) take_arguments(stack + 2, count, text, text + text_words);
  for (word i = 0; fixed && i < count; i++) stack[2 + i] = fixed[i];
  word* environment = stack + 2 + count + 1;

  word* auxiliary = environment + 1;
  *auxiliary++ = AT_PAGESZ, *auxiliary++ = kPageBytes;
  *auxiliary++ = AT_RANDOM, *auxiliary++ = (word)random;
  if (tls_header) {
    *auxiliary++ = AT_PHDR, *auxiliary++ = tls_header;
    *auxiliary++ = AT_PHENT, *auxiliary++ = sizeof(Elf32_Phdr);
    *auxiliary++ = AT_PHNUM, *auxiliary++ = 1;
  }

  // A libc would call a0 at exit.
  register word finalizer __asm__("a0") = 0;
  __asm__ volatile("mv sp, %0; jr %1" : : "r"(stack), "r"(entry), "r"(finalizer) : "memory");
  __builtin_unreachable();
}
