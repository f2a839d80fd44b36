// SHA-256, as FIPS 180-4 defines it.
#pragma once

#include <stdint.h>

enum { SHA256_DIGEST_BYTES = 32 };

struct sha256 {
  uint32_t state[8];
  uint32_t block[16];
  uint32_t length;  // In bytes.
};

struct sha256 sha256_start(void);
void sha256_add(struct sha256* hash, unsigned char byte);
void sha256_finish(struct sha256* hash, unsigned char digest[SHA256_DIGEST_BYTES]);
