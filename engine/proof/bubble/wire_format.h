#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <vector>

#include "crypto/hash.h"
#include "crypto/ot_pads.h"

// What the two parties' back ends agree on.
//
// OTs come in chunks. The prover derandomises each chunk while the one before it is still in use,
// so the verifier seldom waits for her. He sends his corrections in frames: a length, then five
// bytes for each field element of so many OTs.
namespace zkm::bubble {

inline constexpr std::size_t kChunkOts = 1U << 16;
inline constexpr std::size_t kFrameOts = 256;
inline constexpr std::size_t kElementBytes = 5;
inline constexpr std::size_t kMaxOtWidth = 12;
inline constexpr std::size_t kMaxFrameBytes = kFrameOts * kMaxOtWidth * kElementBytes;

// For each OT of a chunk, the prover's choice xor the OT's random one.
using Flips = std::array<std::uint64_t, kChunkOts / 64>;

// Elements are moved as whole machine words, so there is room for the last one's overhang.
using Frame = std::array<std::byte, kMaxFrameBytes + sizeof(std::uint64_t)>;

// All proofs of zero as one hash (appendix B). The prover's share of a zero is minus the
// verifier's.
class ZeroDigest {
 public:
  void add(Field40 provers_share) {
    pending_[count_++] = provers_share.value();
    if (count_ == pending_.size()) drain();
  }
  Digest finish() {
    drain();
    return hash_.finish();
  }

 private:
  void drain() {
    hash_.update(std::as_bytes(std::span(pending_).first(count_)));
    count_ = 0;
  }

  Sha256 hash_;
  std::array<std::uint64_t, 512> pending_{};
  std::size_t count_ = 0;
};

// The pads of the OTs of one frame, under one of their two keys.
class FramePads {
 public:
  void derive(const OtPads& hash, std::span<const Block> keys, Block mask, std::uint64_t first_ot) {
    hash.derive(keys, mask, first_ot, first_);
    hash_ = &hash;
    keys_ = keys.data();
    mask_ = mask;
    first_ot_ = first_ot;
  }

  template <std::size_t kWidth>
  [[gnu::always_inline]] std::array<Field40, kWidth> of(std::size_t ot) const {
    static_assert(kWidth <= kMaxOtWidth);
    std::array<Field40, kWidth> pads;
    std::copy_n(first_[ot].begin(), std::min(kWidth, OtPads::kFirstPads), pads.begin());
    if constexpr (kWidth > OtPads::kFirstPads) {
      hash_->derive_more(keys_[ot] ^ mask_, first_ot_ + ot,
                         std::span(pads).subspan(OtPads::kFirstPads));
    }
    return pads;
  }

 private:
  alignas(64) std::array<OtPads::FirstPads, kFrameOts> first_;
  const OtPads* hash_ = nullptr;
  const Block* keys_ = nullptr;
  Block mask_;
  std::uint64_t first_ot_ = 0;
};

}  // namespace zkm::bubble
