#include "crypto/transcript_hash.h"

#include <openssl/evp.h>

#include <algorithm>
#include <array>

#include "crypto/openssl_status.h"

namespace zkm {

TranscriptHash::TranscriptHash(Block key) : context_(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free) {
  // No result is ever shown to the other party, so one nonce serves.
  constexpr std::array<unsigned char, 12> kNonce{};
  const auto* key_bytes = reinterpret_cast<const unsigned char*>(&key);
  require_openssl(context_ && EVP_EncryptInit(context_.get(), EVP_aes_128_gcm(), key_bytes,
                                              kNonce.data()) == 1);
}

void TranscriptHash::update(std::span<const std::byte> bytes) {
  constexpr std::size_t kMostAtOnce = 1 << 30;  // OpenSSL counts in an int.
  while (!bytes.empty()) {
    const std::size_t count = std::min(bytes.size(), kMostAtOnce);
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    int taken = 0;
    require_openssl(
        EVP_EncryptUpdate(context_.get(), nullptr, &taken, data, static_cast<int>(count)) == 1);
    bytes = bytes.subspan(count);
  }
}

Block TranscriptHash::finish() {
  Block tag;
  int written = 0;
  require_openssl(EVP_EncryptFinal(context_.get(), nullptr, &written) == 1 &&
                  EVP_CIPHER_CTX_ctrl(context_.get(), EVP_CTRL_AEAD_GET_TAG, sizeof tag, &tag) ==
                      1);
  return tag;
}

}  // namespace zkm
