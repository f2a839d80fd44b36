// What a statement fixes for a C program, as they lie at the end of its block in memory.
// The system-call layer serves the arguments and files itself, so the prover has no say in them.
#pragma once

#include <stdint.h>

#include "system_calls.h"

#ifdef __cplusplus
namespace zkm::system {
#endif

enum FixedLimit { kMaxFixedPathBytes = 256 };

struct FixedFile {
  uint32_t path;  // The address of a string such as "/etc/config".
  uint32_t content;
  uint32_t size;
};

// A fixed file that is open. Duplicates of a descriptor share one.
struct FixedCursor {
  uint32_t file;
  uint32_t offset;
};

struct FixedInputs {
  // So that no limit of this machine can lead to a fault or an abort that Linux would not have.
  uint32_t halts_without_memory, halts_if_unsupported;

  uint32_t arguments, argument_count;  // Addresses of strings; 0 if the prover chooses them.
  uint32_t files, file_count;
  uint32_t standard_input;             // Which file descriptor 0 reads, from 1; or 0.
  uint32_t constants, constants_size;  // Memory that can be read, though it may not be written.

  // The layer's own, zero at the start.
  uint32_t cursor_of[kMaxDescriptors];
  struct FixedCursor cursors[kMaxDescriptors];
};

#ifdef __cplusplus
}  // namespace zkm::system
#endif
