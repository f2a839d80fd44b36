// The parts of which the oracle's answers are made; see system_calls.h.
#include "layer.h"

int take_result(word most) {
  word result = input();
  check(result <= most || result >= (word)-kLastError);
  return result;
}

void take_bytes(word destination, word length) {
  word end = destination + length;
  while (destination % 4 != 0 && destination != end) *(uint8_t*)destination++ = input();
  for (word last = destination + ((end - destination) & ~3); destination != last;
       destination += 4) {
    *(word*)destination = input();
  }
  while (destination != end) *(uint8_t*)destination++ = input();
}

int request(enum Call call, word first, word second, word third, word fourth) {
  ask(call, first, second, third, fourth);
  return take_result(0);
}
