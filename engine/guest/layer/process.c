// The clock, randomness and signals.
#include <signal.h>
#include <time.h>

#include "layer.h"

int sys_clock_gettime(word clock, word time) {
  if (clock > CLOCK_BOOTTIME) return -EINVAL;
  if (!holds_words(time, sizeof(struct timespec) / 4)) return -EFAULT;
  bool steady = clock != CLOCK_REALTIME && clock != CLOCK_REALTIME_COARSE;

  ask(kCallClockGettime, steady ? CLOCK_MONOTONIC : CLOCK_REALTIME, 0, 0, 0);
  word seconds = input(), nanoseconds = input();
  check(nanoseconds < 1000000000);
  if (steady) {
    check(seconds > STATE->seconds ||
          (seconds == STATE->seconds && nanoseconds >= STATE->nanoseconds));
    STATE->seconds = seconds;
    STATE->nanoseconds = nanoseconds;
  }
  // Linux writes both as 64 bits.
  ((int64_t*)time)[0] = seconds;
  ((int64_t*)time)[1] = nanoseconds;
  return 0;
}

int sys_getrandom(word buffer, word length) {
  if (length > room_at(buffer)) return -EFAULT;
  ask(kCallGetrandom, buffer, length, 0, 0);
  take_bytes(buffer, length);
  return length;
}

int sys_sigaction(word signal, word action, word old_action) {
  enum { kActionWords = 4 };
  if (signal == SIGABRT && holds_words(action, 1)) STATE->abort_handler = *(const word*)action;
  return report_default(old_action, kActionWords);
}

// No handler ever runs, so a signal is an abort only where Linux would run none either.
int sys_kill(int process, word signal) {
  if (process > kProcessId || process < -kProcessId) return -ESRCH;
  if (signal == 0 || (signal == SIGABRT && STATE->abort_handler == (word)SIG_IGN)) return 0;
  if (signal == SIGABRT && STATE->abort_handler == (word)SIG_DFL) ZK_HALT(ZK_HALT_ABORT);
  ZK_HALT(ZK_HALT_SIGNAL);
}

// Zeros, if the program asks for them, stand for the default action and for the empty mask.
int report_default(word address, word words) {
  if (!address) return 0;
  if (!holds_words(address, words)) return -EFAULT;
  clear(address, address + 4 * words);
  return 0;
}
