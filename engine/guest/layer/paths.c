// What is done to a path. The prover says how it went, unless the statement fixes that file.
#include <unistd.h>

#include "layer.h"

int request_on_path(enum Call call, word folder, word path, word flags, int if_fixed) {
  int found = find_fixed(folder, path);
  if (!found) return request(call, folder, path, flags, 0);
  return is_error(found) ? found : if_fixed;
}

int sys_getcwd(word buffer, word length) {
  if (length < sizeof "/") return -ERANGE;
  if (room_at(buffer) < sizeof "/") return -EFAULT;
  ((char*)buffer)[0] = '/';
  ((char*)buffer)[1] = 0;
  return sizeof "/";
}

int sys_faccessat(word folder, word path, word mode) {
  return request_on_path(kCallFaccessat, folder, path, mode, mode & (W_OK | X_OK) ? -EACCES : 0);
}

int sys_renameat(word folder, word path, word new_folder, word new_path) {
  int found = find_fixed(folder, path);
  if (!found) found = find_fixed(new_folder, new_path);
  if (!found) return request(kCallRenameat, folder, path, new_folder, new_path);
  return is_error(found) ? found : -EACCES;
}
