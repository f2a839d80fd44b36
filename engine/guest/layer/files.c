// What is done with an open descriptor, and what can be learnt about a file.
#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stddef.h>
#include <sys/stat.h>
#include <sys/uio.h>

#include "layer.h"

int sys_read(word descriptor, word buffer, word length) {
  if (!is_open(descriptor)) return -EBADF;
  if (length == 0) return 0;
  word room = room_at(buffer);
  if (room == 0) return -EFAULT;
  if (length > room) length = room;

  struct FixedCursor* fixed = fixed_cursor(descriptor);
  if (fixed) return read_fixed(fixed, buffer, length);
  ask(kCallRead, descriptor, buffer, length, 0);
  int count = take_result(length);
  if (count > 0) take_bytes(buffer, count);
  return count;
}

// The oracle reads the bytes where they are, so a write costs the same at any length.
int sys_write(word descriptor, word buffer, word length) {
  if ((int)length < 0) return -EINVAL;
  if (descriptor < kMaxDescriptors && (STATE->printing & (word)1 << descriptor)) {
    ask(kCallPrint, descriptor, buffer, length, 0);
    return length;
  }
  if (!is_open(descriptor) || fixed_cursor(descriptor)) return -EBADF;
  int status = request(kCallWrite, descriptor, buffer, length, 0);
  return status < 0 ? status : (int)length;
}

static inline __attribute__((always_inline)) int transfer_each(int (*transfer)(word, word, word),
                                                               word descriptor, word vectors,
                                                               word count) {
  if (count > IOV_MAX) return -EINVAL;
  if (!holds_words(vectors, 2 * count)) return -EFAULT;
  int total = 0;
  for (const struct iovec* vector = (const struct iovec*)vectors; count != 0; vector++, count--) {
    word length = vector->iov_len;
    if (length == 0) continue;
    int done = transfer(descriptor, (word)vector->iov_base, length);
    if (done < 0) return total ? total : done;
    total += done;
    if ((word)done != length) break;
  }
  return total;
}

int sys_readv(word descriptor, word vectors, word count) {
  return transfer_each(sys_read, descriptor, vectors, count);
}

int sys_writev(word descriptor, word vectors, word count) {
  return transfer_each(sys_write, descriptor, vectors, count);
}

int sys_ftruncate(word descriptor, word length) {
  if (!is_open(descriptor)) return -EBADF;
  return fixed_cursor(descriptor) ? -EINVAL : request(kCallFtruncate, descriptor, length, 0, 0);
}

__attribute__((noinline)) static int seek(word descriptor, word offset, word whence) {
  if (!is_open(descriptor)) return -EBADF;
  struct FixedCursor* fixed = fixed_cursor(descriptor);
  if (!fixed) ask(kCallLseek, descriptor, offset, whence, 0);
  int result = fixed ? seek_fixed(fixed, offset, whence) : take_result(INT_MAX);
  check(result < 0 || whence != SEEK_SET || (word)result == offset);
  return result;
}

int sys_llseek(word descriptor, word high, word low, word position, word whence) {
  if ((int)high != (int)low >> 31 || whence > SEEK_END) return -EINVAL;
  if (!holds_words(position, 2)) return -EFAULT;
  int result = seek(descriptor, low, whence);
  if (result < 0) return result;
  *(int64_t*)position = result;
  return 0;
}

int transfer_at(bool writes, word descriptor, word buffer, word length, word offset) {
  int before = seek(descriptor, 0, SEEK_CUR);
  int status = before < 0 ? before : seek(descriptor, offset, SEEK_SET);
  if (status < 0) return status;
  int count = writes ? sys_write(descriptor, buffer, length) : sys_read(descriptor, buffer, length);
  check(seek(descriptor, before, SEEK_SET) >= 0);
  return count;
}

static word file_type(word kind) {
  return kind == kKindFile ? S_IFREG : kind == kKindFolder ? S_IFDIR : S_IFIFO;
}

int sys_statx(word folder, word path, word flags, word buffer) {
  if (!holds_words(buffer, sizeof(struct statx) / 4)) return -EFAULT;
  int fixed = find_fixed_for_status(folder, path, flags);
  if (is_error(fixed)) return fixed;
  if (!fixed) ask(kCallStatx, folder, path, flags, 0);
  int size = fixed ? (int)((const struct FixedFile*)fixed)->size : take_result(INT_MAX);
  if (size < 0) return size;

  clear(buffer, buffer + sizeof(struct statx));
  struct statx* status = (struct statx*)buffer;
  word kind = fixed ? kKindFile : input();
  status->stx_mask = STATX_BASIC_STATS;
  status->stx_blksize = kPageBytes;
  status->stx_nlink = 1;
  status->stx_mode = file_type(kind) | (kind == kKindFolder ? 0755 : 0644);
  status->stx_ino = fixed ? (word)fixed : input();
  status->stx_size = size;
  status->stx_blocks = ((word)size + 511) / 512;
  return 0;
}

// One entry a call. The layer lays out the record, because readdir trusts its length.
int sys_getdents(word descriptor, word buffer, word length) {
  if (!is_open(descriptor)) return -EBADF;
  if (fixed_cursor(descriptor)) return -ENOTDIR;
  if (length < sizeof(struct dirent)) return -EINVAL;
  if (!holds_words(buffer, sizeof(struct dirent) / 4)) return -EFAULT;

  struct dirent* entry = (struct dirent*)buffer;
  ask(kCallGetdents, descriptor, (word)entry->d_name, 0, 0);
  int name_length = take_result(kMaxNameBytes);
  if (name_length <= 0) return name_length;

  entry->d_type = IFTODT(file_type(input()));
  take_bytes((word)entry->d_name, name_length);
  for (int i = 0; i < name_length; i++) check(entry->d_name[i] != 0 && entry->d_name[i] != '/');
  entry->d_name[name_length] = 0;
  entry->d_ino = 1;
  entry->d_off = 0;
  entry->d_reclen = (offsetof(struct dirent, d_name) + name_length + 8) & -8;
  return entry->d_reclen;
}
