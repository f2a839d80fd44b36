// What the system-call layer (C, inside the proof) and the system oracle (C++) say to each other.
// The layer puts a call's number in r17 and its arguments from r10 on, and takes the whole answer.
//
// A "result" is a number from 0 up, or an error, negated, after which nothing follows. A "status"
// is a result that can only be 0. "Bytes" come as their destination is aligned: one to a word up
// to the first word boundary, then four to a word, then the last few one to a word again.
#pragma once

#ifdef __cplusplus
namespace zkm::system {
#endif

// Linux's numbers for RV32, though the arguments differ where the layer does part of the work.
enum Call {
  kCallDup3 = 24,           // (old, new) -> nothing
  kCallMkdirat = 34,        // (folder, path) -> status
  kCallUnlinkat = 35,       // (folder, path, flags) -> status
  kCallFtruncate = 46,      // (descriptor, length) -> status
  kCallFaccessat = 48,      // (folder, path) -> status
  kCallOpenat = 56,         // (folder, path, flags, the descriptor to give it) -> status
  kCallClose = 57,          // (descriptor) -> nothing
  kCallGetdents = 61,       // (descriptor, destination) -> result: a name's length; kind; its bytes
  kCallLseek = 62,          // (descriptor, offset, whence) -> result
  kCallRead = 63,           // (descriptor, destination, length) -> result; that many bytes
  kCallWrite = 64,          // (descriptor, source, length) -> status
  kCallRenameat = 276,      // (folder, path, new folder, new path) -> status
  kCallGetrandom = 278,     // (destination, length) -> bytes
  kCallStatx = 291,         // (folder, path, flags) -> result: the size; kind; inode
  kCallClockGettime = 403,  // (clock) -> seconds; nanoseconds

  // Ours.
  kCallArguments = 1000,    // () -> count; words for their text; each one's length and bytes
  kCallPrint = 1001,        // (descriptor, source, length) -> nothing: a write that cannot fail
  kCallUnsupported = 1002,  // (number) -> nothing
  kCallOutOfMemory = 1003,  // (the bytes that brk or mmap could not give) -> nothing
};

enum FileKind { kKindFile, kKindFolder, kKindStream };

enum Limit { kMaxDescriptors = 32, kMaxNameBytes = 255, kLastError = 133 };

#ifdef __cplusplus
}  // namespace zkm::system
#endif
