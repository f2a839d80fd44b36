// The system-call layer: Linux as a program sees it, run inside the proof.
//
// It works out what it can, and asks the system oracle for the rest. The prover writes the
// oracle's answers, so each is held to what Linux could have said, and any other halts the run.
// The layer follows a program's pointer only where `room_at` allows, so it never faults.
#pragma once

#include <errno.h>
#include <stdbool.h>
#include <stdint.h>

#include "fixed_inputs.h"
#include "system_calls.h"
#include "zkm_instructions.h"

typedef uint32_t word;

enum { kPageBytes = 4096, kProcessId = 1 };

// Pages that were mapped and are free again. The record lies in the first of them.
struct extent {
  word end;
  struct extent* next;
};

struct state {
  word data_start, memory_end;  // The program's writable data, and the heap after it.
  word caller_stack;            // The program's sp during this call.

  // The break rises from `heap_start`, and mappings descend from `memory_end` to `map_floor`.
  word heap_start, heap_break, map_floor;
  word fresh_start, fresh_end;  // What lies between was never handed out, so it is still zero.
  struct extent* unmapped;      // By ascending address; no two touch.

  word open, printing;        // A bit for each descriptor; `printing` ones lead to the console.
  word seconds, nanoseconds;  // The steady clock's last reading.

  word abort_handler;  // What the program set for SIGABRT.

  word statement_block;       // From here to `heap_start`, no call writes.
  struct FixedInputs* fixed;  // Null if the statement fixes nothing.
};

#define STATE ((struct state*)ZK_STACK_TOP - 1)

static inline word input(void) {
  word value;
  ZK_GET(value, ZK_OP_INPUT, 0);
  return value;
}

static inline void check(bool possible) {
  if (__builtin_expect(!possible, 0)) ZK_HALT(ZK_HALT_BAD_ANSWER);
}

static inline void ask(enum Call call, word first, word second, word third, word fourth) {
  register word a0 __asm__("a0") = first, a1 __asm__("a1") = second;
  register word a2 __asm__("a2") = third, a3 __asm__("a3") = fourth, a7 __asm__("a7") = call;
  ZK_DO(ZK_OP_ORACLE, ZK_ORACLE_SYSTEM, "r"(a0), "r"(a1), "r"(a2), "r"(a3), "r"(a7));
}

// Fails a call that Linux would have carried out.
static inline int unsupported(int error) {
  if (STATE->fixed && STATE->fixed->halts_if_unsupported) ZK_HALT(ZK_HALT_UNSUPPORTED);
  return -error;
}

// answers.c
int take_result(word most);
void take_bytes(word destination, word length);
// Asks, and takes a status.
int request(enum Call call, word first, word second, word third, word fourth);

// memory.c
word room_at(word address);
bool holds_words(word address, word count);
void clear(word start, word end);
word sys_brk(word address, bool is_needed);
int sys_mmap(word length, word flags);
int sys_munmap(word address, word length);

// descriptors.c
bool is_open(word descriptor);
int sys_openat(word folder, word path, word flags);
int sys_close(word descriptor);
int sys_dup(word descriptor, word lowest);
int sys_dup3(word descriptor, word copy);
int sys_fcntl(word descriptor, word command, word argument);

// fixed_files.c
// The fixed file that a path names, or 0, or an error that any use of the path must give.
int find_fixed(word folder, word path);
// The same, but that with AT_EMPTY_PATH an empty path names the descriptor `folder` itself.
int find_fixed_for_status(word folder, word path, word flags);
static inline bool is_error(int found) { return (word)found >= (word)-kLastError; }
// Null unless the descriptor is open on a fixed file.
struct FixedCursor* fixed_cursor(word descriptor);
void set_fixed_cursor(word descriptor, struct FixedCursor* cursor);
int open_fixed(word descriptor, word file, word flags);
int read_fixed(struct FixedCursor* cursor, word buffer, word length);
int seek_fixed(struct FixedCursor* cursor, int offset, word whence);

// paths.c
int request_on_path(enum Call call, word folder, word path, word flags, int if_fixed);
int sys_getcwd(word buffer, word length);
int sys_faccessat(word folder, word path, word mode);
int sys_renameat(word folder, word path, word new_folder, word new_path);

// files.c
int sys_ftruncate(word descriptor, word length);
int sys_read(word descriptor, word buffer, word length);
int sys_write(word descriptor, word buffer, word length);
int sys_readv(word descriptor, word vectors, word count);
int sys_writev(word descriptor, word vectors, word count);
int sys_llseek(word descriptor, word high, word low, word position, word whence);
// pread and pwrite.
int transfer_at(bool writes, word descriptor, word buffer, word length, word offset);
int sys_statx(word folder, word path, word flags, word buffer);
int sys_getdents(word descriptor, word buffer, word length);

// process.c
int sys_clock_gettime(word clock, word time);
int sys_getrandom(word buffer, word length);
int sys_sigaction(word signal, word action, word old_action);
int sys_kill(int process, word signal);
int report_default(word address, word words);

// entry.S
_Noreturn void halt_with_status(word status);
