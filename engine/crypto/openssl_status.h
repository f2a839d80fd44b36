#pragma once

#include <stdexcept>

namespace zkm {

// A hash that silently did nothing would make every comparison pass.
inline void require_openssl(bool succeeded) {
  if (!succeeded) throw std::runtime_error("OpenSSL could not compute a hash");
}

}  // namespace zkm
