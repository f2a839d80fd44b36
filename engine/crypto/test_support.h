#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>
#include <openssl/evp.h>

#include <format>
#include <span>
#include <string>
#include <vector>

#include "crypto/block.h"
#include "crypto/prg.h"

namespace zkm {

// Runs `test` with each instruction set that this build and this processor both have.
template <typename Test>
void on_every_target(Test test) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    test();
  }
  hwy::SetSupportedTargetsForTest(0);
}

inline Block openssl_aes(Block key, Block input) {
  Block output;
  int written = 0;
  EVP_CIPHER_CTX* context = EVP_CIPHER_CTX_new();
  EVP_EncryptInit(context, EVP_aes_128_ecb(), reinterpret_cast<unsigned char*>(&key), nullptr);
  EVP_EncryptUpdate(context, reinterpret_cast<unsigned char*>(&output), &written,
                    reinterpret_cast<unsigned char*>(&input), sizeof input);
  EVP_CIPHER_CTX_free(context);
  return output;
}

inline std::vector<Block> random_blocks(std::size_t count, std::uint64_t seed) {
  std::vector<Block> blocks(count);
  Prg({seed, 0}).fill(blocks);
  return blocks;
}

inline std::string to_hex(std::span<const std::byte> bytes) {
  std::string text;
  for (const std::byte byte : bytes) text += std::format("{:02x}", static_cast<unsigned>(byte));
  return text;
}

}  // namespace zkm
