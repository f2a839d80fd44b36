// Arguments, the standard streams, formatting and the exit status.
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void say_goodbye(void) { printf("no line break at the end"); }

__attribute__((constructor)) static void say_hello(void) { puts("before main"); }

int main(int count, char** arguments) {
  atexit(say_goodbye);
  for (int i = 1; i < count; i++) printf("argument %d is [%s]\n", i, arguments[i]);

  int64_t whole;
  double real;
  char word[16];
  while (scanf("%" SCNd64 " %lf %15s", &whole, &real, word) == 3) {
    printf("%-8s|%+21" PRId64 "|%#" PRIx64 "|%" PRId64 "\n", word, whole, whole * 3, whole / -7);
    printf("%f %.17g %e %a %5.1f\n", real, sqrt(fabs(real)), exp(real / 99), real, (float)real / 3);
    printf("%Lg %" PRId64 "\n", (long double)real * whole, (int64_t)real);
  }
  fprintf(stderr, "the input %s\n", feof(stdin) ? "ended" : "went wrong");
  return 256 + 42;
}
