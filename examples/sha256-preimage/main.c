// Proves that the prover knows a message with a given SHA-256 digest.
// The digest is the public input. The message comes from standard input, and stays secret.
#include <stdio.h>
#include <string.h>
#include <zkm.h>

#include "sha256.h"

int main(void) {
  size_t digest_length;
  const unsigned char* expected = zk_public(&digest_length);
  zk_assert(digest_length == SHA256_DIGEST_BYTES);

  struct sha256 hash = sha256_start();
  for (int byte; (byte = getchar()) != EOF;) sha256_add(&hash, byte);
  unsigned char digest[SHA256_DIGEST_BYTES];
  sha256_finish(&hash, digest);

  zk_assert(memcmp(digest, expected, sizeof digest) == 0);
  puts("The message has that digest.");
  zk_qed();
}
