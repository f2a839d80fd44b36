#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "crypto/aes.h"
#include "crypto/block.h"
#include "crypto/bytes.h"

namespace zkm {

// From the operating system.
Block random_seed();

// AES-128 in counter mode: one stream of bytes, however the requests are split.
class Prg {
 public:
  explicit Prg(Block seed) : aes_(seed) {}

  void fill(std::span<std::byte> bytes);
  void fill(std::span<Block> blocks) { fill(std::as_writable_bytes(blocks)); }

  template <PlainBytes T>
  T next() {
    T value{};
    fill(writable_bytes_of(value));
    return value;
  }
  Block next_block() { return next<Block>(); }
  std::uint64_t next_u64() { return next<std::uint64_t>(); }

 private:
  Aes aes_;
  std::uint64_t counter_ = 0;
  std::array<Block, 64> buffer_;
  std::size_t unread_ = 0;  // Bytes at the end of `buffer_`.
};

}  // namespace zkm
