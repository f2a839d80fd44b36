#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "crypto/block.h"

namespace zkm {

// AES-128 under one key.
class Aes {
 public:
  static constexpr std::size_t kRounds = 10;

  explicit Aes(Block key);

  // Fills `out` with the encryptions of `first`, and of `first` with 1, 2, ... added to its low
  // half.
  void encrypt_counters(Block first, std::span<Block> out) const;

  [[nodiscard]] const std::array<Block, kRounds + 1>& round_keys() const { return round_keys_; }

 private:
  std::array<Block, kRounds + 1> round_keys_;
};

}  // namespace zkm
