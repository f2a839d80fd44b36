#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "crypto/block.h"

struct evp_cipher_ctx_st;

namespace zkm {

// GMAC, as a universal hash: two different streams of n blocks, chosen without knowledge of the
// key, collide with probability about n / 2^128. Keep the key and the results secret. How a stream
// is split into updates does not matter, but a few kilobytes at a time are much the fastest.
class TranscriptHash {
 public:
  explicit TranscriptHash(Block key);

  void update(std::span<const std::byte> bytes);
  // Ends this hash's life.
  [[nodiscard]] Block finish();

 private:
  std::unique_ptr<evp_cipher_ctx_st, void (*)(evp_cipher_ctx_st*)> context_;
};

}  // namespace zkm
