#include "service/lifeline.h"

#include <cstdio>
#include <cstdlib>
#include <thread>

namespace zkm {

void exit_with_stdin() {
  std::thread([] {
    while (std::getchar() != EOF) {
    }
    std::_Exit(EXIT_SUCCESS);
  }).detach();
}

}  // namespace zkm
