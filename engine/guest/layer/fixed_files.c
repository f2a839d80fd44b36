// The files that the statement fixes. The oracle hears nothing of them, so paths are compared
// here, in the one spelling that all of a file's names share.
#include <fcntl.h>
#include <unistd.h>

#include "layer.h"

static bool can_read(word address) {
  return address - STATE->fixed->constants < STATE->fixed->constants_size ||
         room_at(address) != 0 ||
         (address >= STATE->statement_block && address < STATE->heap_start);
}

// Writes `path` as "/a/b": from the root, and without ".", ".." or doubled slashes.
static int normalise(const char* path, char plain[kMaxFixedPathBytes]) {
  char *end = plain, *name = plain;  // `name` is at the slash before the last name.
  for (;; path++) {
    if (!can_read((word)path)) return -EFAULT;
    if (end + 2 >= plain + kMaxFixedPathBytes) return unsupported(ENAMETOOLONG);
    if (*path != '/' && *path != 0) {
      if (end == name) *end++ = '/';
      *end++ = *path;
      continue;
    }
    bool is_dot = end - name == 2 && name[1] == '.';
    bool is_dots = end - name == 3 && name[1] == '.' && name[2] == '.';
    if (is_dot || is_dots) end = name;
    while (is_dots && end != plain && *--end != '/') {
    }
    name = end;
    *end = 0;
    if (*path == 0) return 0;
  }
}

static bool same_text(const char* a, const char* b) {
  while (*a != 0 && *a == *b) a++, b++;
  return *a == *b;
}

int find_fixed(word folder, word path) {
  const struct FixedInputs* fixed = STATE->fixed;
  if (!fixed || fixed->file_count == 0) return 0;

  char plain[kMaxFixedPathBytes];
  int status = normalise((const char*)path, plain);
  if (status < 0) return status;
  // Only the prover knows which folder another descriptor stands for.
  if ((int)folder != AT_FDCWD && *(const char*)path != '/') return unsupported(ENOTSUP);

  const struct FixedFile* file = (const struct FixedFile*)fixed->files;
  for (word left = fixed->file_count; left != 0; left--, file++) {
    if (same_text(plain, (const char*)file->path)) return (int)file;
  }
  return 0;
}

int find_fixed_for_status(word folder, word path, word flags) {
  bool names_descriptor =
      STATE->fixed && (flags & AT_EMPTY_PATH) && can_read(path) && *(const char*)path == 0;
  if (!names_descriptor) return find_fixed(folder, path);
  return fixed_cursor(folder) ? fixed_cursor(folder)->file : 0;
}

struct FixedCursor* fixed_cursor(word descriptor) {
  if (!STATE->fixed || descriptor >= kMaxDescriptors) return 0;
  return (struct FixedCursor*)STATE->fixed->cursor_of[descriptor];
}

void set_fixed_cursor(word descriptor, struct FixedCursor* cursor) {
  if (STATE->fixed) STATE->fixed->cursor_of[descriptor] = (word)cursor;
}

static bool is_in_use(const struct FixedCursor* cursor) {
  for (word descriptor = 0; descriptor < kMaxDescriptors; descriptor++) {
    if (fixed_cursor(descriptor) == cursor) return true;
  }
  return false;
}

// `descriptor` is free, so one of the cursors is too.
int open_fixed(word descriptor, word file, word flags) {
  if ((flags & O_CREAT) && (flags & O_EXCL)) return -EEXIST;
  if (flags & O_DIRECTORY) return -ENOTDIR;
  if ((flags & O_ACCMODE) != O_RDONLY || (flags & O_TRUNC)) return -EACCES;

  struct FixedCursor* cursor = STATE->fixed->cursors;
  while (is_in_use(cursor)) cursor++;
  *cursor = (struct FixedCursor){file, 0};
  set_fixed_cursor(descriptor, cursor);
  return 0;
}

int read_fixed(struct FixedCursor* cursor, word buffer, word length) {
  const struct FixedFile* file = (const struct FixedFile*)cursor->file;
  if (cursor->offset >= file->size) return 0;
  if (length > file->size - cursor->offset) length = file->size - cursor->offset;
  word source = file->content + cursor->offset, done = 0;
  cursor->offset += length;

  if ((source | buffer) % 4 == 0) {
    for (; length - done >= 4; done += 4) *(word*)(buffer + done) = *(const word*)(source + done);
  }
  for (; done != length; done++) *(uint8_t*)(buffer + done) = *(const uint8_t*)(source + done);
  return length;
}

int seek_fixed(struct FixedCursor* cursor, int offset, word whence) {
  word size = ((const struct FixedFile*)cursor->file)->size;
  int position = (whence == SEEK_SET ? 0 : whence == SEEK_CUR ? cursor->offset : size) + offset;
  if (position < 0) return -EINVAL;
  return cursor->offset = position;
}
