// The main function of a program that has none but is a libFuzzer harness. It makes one call, on
// the file that its argument names, or else on standard input.
#include <fcntl.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "zkm_instructions.h"

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size);
__attribute__((weak)) int LLVMFuzzerInitialize(int* count, char*** arguments);

enum { kAlignment = 4, kPageBytes = 4096 };

static _Noreturn void give_up(const char* reason) {
  write(STDERR_FILENO, reason, strlen(reason));
  exit(EXIT_FAILURE);
}

static const char kTooLarge[] = "the harness's input does not fit; raise --memory\n";

static uint8_t* read_all(int descriptor, size_t* size) {
  uint8_t* data = NULL;
  for (size_t room = 0;;) {
    if (*size == room && !(data = realloc(data, room = 2 * room + 256))) give_up(kTooLarge);
    ssize_t count = read(descriptor, data + *size, room - *size);
    if (count < 0) give_up("cannot read the harness's input; is it in --dir?\n");
    if (count == 0) return data;
    *size += count;
  }
}

// Room that ends where memory does, so that reading a word past it faults, as under a sanitizer.
// The first mapping lies just below memory's last, partial page, which nothing else is given.
static uint8_t* room_at_the_end(size_t size) {
  const uint32_t* block;
  ZK_GET(block, ZK_OP_STATEMENT_BLOCK, 0);
  size_t length = (size + kPageBytes) & -kPageBytes;
  uint8_t* mapped = mmap(NULL, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) give_up(kTooLarge);
  bool is_last = (uintptr_t)mapped + length == (block[0] & -kPageBytes);
  return is_last ? (uint8_t*)((block[0] - size) & -kAlignment) : mapped;
}

__attribute__((weak)) int main(int count, char** arguments) {
  if (LLVMFuzzerInitialize) LLVMFuzzerInitialize(&count, &arguments);
  int descriptor = count > 1 ? open(arguments[1], O_RDONLY) : STDIN_FILENO;
  size_t size = 0;
  uint8_t* input = read_all(descriptor, &size);
  uint8_t* data = memcpy(room_at_the_end(size), input, size);
  free(input);
  LLVMFuzzerTestOneInput(data, size);
  return EXIT_SUCCESS;
}
