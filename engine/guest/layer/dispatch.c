#include <fcntl.h>
#include <sys/syscall.h>

#include "layer.h"
#include "libc/private_calls.h"

enum { kUserId = 1000, kSignalMaskWords = 2 };

__attribute__((noinline)) static int dispatch_rest(word a, word b, word c, word d, word e,
                                                   word number) {
  switch (number) {
    case SYS_read:
      return sys_read(a, b, c);
    case SYS_write:
      return sys_write(a, b, c);
    case SYS_readv:
      return sys_readv(a, b, c);
    case SYS_pread64:
    case SYS_pwrite64:
      return e != 0 ? -EINVAL : transfer_at(number == SYS_pwrite64, a, b, c, d);
    case SYS_openat:
      return sys_openat(a, b, c);
    case SYS_close:
      return sys_close(a);
    case SYS_dup:
      return sys_dup(a, 0);
    case SYS_dup3:
      return sys_dup3(a, b);
    case SYS_fcntl64:
      return sys_fcntl(a, b, c);
    case SYS__llseek:
      return sys_llseek(a, b, c, d, e);
    case SYS_statx:
      return sys_statx(a, b, c, e);
    case SYS_getdents64:
      return sys_getdents(a, b, c);
    case SYS_ioctl:
      return is_open(a) ? -ENOTTY : -EBADF;

    case SYS_mkdirat:
    case SYS_unlinkat:
      return request_on_path(number, a, b, c, number == SYS_mkdirat ? -EEXIST : -EACCES);
    case SYS_getcwd:
      return sys_getcwd(a, b);
    case SYS_faccessat:
      return sys_faccessat(a, b, c);
    case SYS_renameat2:
      return e != 0 ? -EINVAL : sys_renameat(a, b, c, d);
    case SYS_ftruncate64:
      return c != 0 ? -EINVAL : sys_ftruncate(a, b);

    // Files have no owners, modes or times, so it is enough that they exist.
    case SYS_fchmodat:
    case SYS_fchownat:
    case SYS_utimensat_time64:
      if (b != 0) return sys_faccessat(a, b, 0);
      __attribute__((fallthrough));
    case SYS_fchmod:
    case SYS_fchown:
    case SYS_fsync:
    case SYS_fdatasync:
    case SYS_flock:
      return is_open(a) ? 0 : -EBADF;

    case SYS_brk:
    case SYS_brk_if_room:
      return sys_brk(a, number == SYS_brk);
    case SYS_mmap2:
      return sys_mmap(b, d);
    case SYS_munmap:
      return sys_munmap(a, b);
    case SYS_mremap:
      return -ENOMEM;
    case SYS_mprotect:
    case SYS_madvise:
      return 0;

    case SYS_clock_gettime64:
      return sys_clock_gettime(a, b);
    case SYS_getrandom:
      return sys_getrandom(a, b);
    case SYS_set_tid_address:
    case SYS_gettid:
    case SYS_getpid:
      return kProcessId;
    case SYS_getuid:
    case SYS_geteuid:
    case SYS_getgid:
    case SYS_getegid:
      return kUserId;

    case SYS_rt_sigaction:
      return sys_sigaction(a, b, c);
    case SYS_rt_sigprocmask:
      return report_default(c, kSignalMaskWords);
    case SYS_kill:
    case SYS_tkill:
      return sys_kill(a, b);
    case SYS_tgkill:
      return sys_kill(b, c);
    case SYS_assertion_failed:
      ZK_HALT(ZK_HALT_ASSERT);
    case SYS_exit:
    case SYS_exit_group:
      halt_with_status(a & 0xff);

    default:
      ask(kCallUnsupported, number, 0, 0, 0);
      return unsupported(ENOSYS);
  }
}

// The parameters are a0 to a7, but that entry.S has put the program's sp in a6.
int dispatch(word a, word b, word c, word d, word e, word unused, word stack, word number) {
  (void)unused;
  STATE->caller_stack = stack;
  // This is how stdio prints, so it skips the search.
  if (number == SYS_writev) return sys_writev(a, b, c);
  return dispatch_rest(a, b, c, d, e, number);
}
