#include "crypto/prg.h"

#include <sodium/randombytes.h>

#include <algorithm>

namespace zkm {

Block random_seed() {
  Block seed;
  randombytes_buf(&seed, sizeof seed);
  return seed;
}

void Prg::fill(std::span<std::byte> bytes) {
  while (!bytes.empty()) {
    if (unread_ == 0) {
      aes_.encrypt_counters({counter_, 0}, buffer_);
      counter_ += buffer_.size();
      unread_ = sizeof buffer_;
    }
    const std::size_t count = std::min(unread_, bytes.size());
    std::copy_n(bytes_of(buffer_).last(unread_).begin(), count, bytes.begin());
    unread_ -= count;
    bytes = bytes.subspan(count);
  }
}

}  // namespace zkm
