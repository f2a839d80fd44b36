// musl asks at the first write whether stdout is a terminal, and if not holds lines back. Without
// the question they appear as the debugger steps over them, and a run that halts loses none.
#include <stdio.h>

size_t __stdio_write(FILE* file, const unsigned char* bytes, size_t length);

size_t __stdout_write(FILE* file, const unsigned char* bytes, size_t length) {
  return __stdio_write(file, bytes, length);
}
