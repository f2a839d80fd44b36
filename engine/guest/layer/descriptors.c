// Which descriptors are open. The layer numbers them, since programs use them as indices.
#include <fcntl.h>

#include "layer.h"

static word bit(word descriptor) { return (word)1 << descriptor; }

bool is_open(word descriptor) {
  return descriptor < kMaxDescriptors && (STATE->open & bit(descriptor));
}

static int first_free(word descriptor) {
  while (is_open(descriptor)) descriptor++;
  return descriptor < kMaxDescriptors ? (int)descriptor : unsupported(EMFILE);
}

int sys_openat(word folder, word path, word flags) {
  int descriptor = first_free(0);
  if (descriptor < 0) return descriptor;
  int fixed = find_fixed(folder, path);
  if (is_error(fixed)) return fixed;
  int status = fixed ? open_fixed(descriptor, fixed, flags)
                     : request(kCallOpenat, folder, path, flags, descriptor);
  if (status < 0) return status;
  STATE->open |= bit(descriptor);
  return descriptor;
}

int sys_close(word descriptor) {
  if (!is_open(descriptor)) return -EBADF;
  ask(kCallClose, descriptor, 0, 0, 0);
  set_fixed_cursor(descriptor, 0);
  STATE->open &= ~bit(descriptor);
  STATE->printing &= ~bit(descriptor);
  return 0;
}

int sys_dup3(word descriptor, word copy) {
  if (!is_open(descriptor) || copy >= kMaxDescriptors) return -EBADF;
  if (copy == descriptor) return -EINVAL;
  ask(kCallDup3, descriptor, copy, 0, 0);
  set_fixed_cursor(copy, fixed_cursor(descriptor));
  STATE->open |= bit(copy);
  STATE->printing &= ~bit(copy);
  if (STATE->printing & bit(descriptor)) STATE->printing |= bit(copy);
  return copy;
}

int sys_dup(word descriptor, word lowest) {
  if (!is_open(descriptor)) return -EBADF;
  int copy = first_free(lowest);
  return copy < 0 ? copy : sys_dup3(descriptor, copy);
}

int sys_fcntl(word descriptor, word command, word argument) {
  if (!is_open(descriptor)) return -EBADF;
  switch (command) {
    case F_DUPFD:
    case F_DUPFD_CLOEXEC:
      return sys_dup(descriptor, argument);
    case F_GETFL:
      return O_RDWR;
    // No other process holds a lock.
    case F_GETLK:
      if (!holds_words(argument, 1)) return -EFAULT;
      ((struct flock*)argument)->l_type = F_UNLCK;
      return 0;
    case F_SETLK:
    case F_SETLKW:
    case F_GETFD:
    case F_SETFD:
    case F_SETFL:
      return 0;
    default:
      return unsupported(EINVAL);
  }
}
