#include "crypto/hash.h"

#include <openssl/crypto.h>
#include <openssl/evp.h>

#include "crypto/openssl_status.h"

namespace zkm {

Sha256::Sha256() : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
  require_openssl(context_ && EVP_DigestInit(context_.get(), EVP_sha256()) == 1);
}

Sha256& Sha256::update(std::span<const std::byte> bytes) {
  require_openssl(EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size()) == 1);
  return *this;
}

Digest Sha256::finish() {
  Digest digest;
  auto* bytes = reinterpret_cast<unsigned char*>(digest.data());
  require_openssl(EVP_DigestFinal(context_.get(), bytes, nullptr) == 1);
  return digest;
}

Digest sha256(std::span<const std::byte> bytes) { return Sha256().update(bytes).finish(); }

bool equal_in_constant_time(std::span<const std::byte> a, std::span<const std::byte> b) {
  return a.size() == b.size() && CRYPTO_memcmp(a.data(), b.data(), a.size()) == 0;
}

}  // namespace zkm
