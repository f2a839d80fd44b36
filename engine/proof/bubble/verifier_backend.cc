#include "proof/bubble/verifier_backend.h"

#include "crypto/bytes.h"

namespace zkm::bubble {
namespace {

Field40 draw_nonzero(Prg& randomness) {
  for (;;) {
    const std::uint64_t candidate = randomness.next_u64() >> (64 - Field40::kBits);
    if (candidate != 0 && candidate < Field40::kModulus) return Field40(candidate);
  }
}

Block announce(Channel& prover, Block key) {
  send_value(prover, key);
  return key;
}

}  // namespace

VerifierBackend::VerifierBackend(Channel& prover, Block seed, std::uint64_t expected_ots,
                                 std::function<void()> on_chunk)
    : prover_(prover),
      on_chunk_(std::move(on_chunk)),
      randomness_(seed),
      delta_(draw_nonzero(randomness_)),
      hash_(announce(prover, randomness_.next_block())),
      ots_(make_cot_sender(prover, randomness_.next_block(), expected_ots)),
      keys_(kChunkOts),
      next_keys_(kChunkOts) {
  ots_->extend(next_keys_);
}

void VerifierBackend::start_frame() {
  send_frame();
  const std::size_t first = ots_framed_ % kChunkOts;
  if (first == 0) start_chunk();

  const Block delta = ots_->delta();
  const auto keys = std::span(keys_).subspan(first, kFrameOts);
  const std::array flipped_by{Block{}, delta};
  for (std::size_t i = 0; i < kFrameOts; i += 64) {
    const std::uint64_t flips = flips_[(first + i) / 64];
    for (unsigned j = 0; j < 64; ++j) keys[i + j] ^= flipped_by[(flips >> j) & 1];
  }
  pads_if_zero_.derive(hash_, keys, Block{}, ots_framed_);
  pads_if_one_.derive(hash_, keys, delta, ots_framed_);
  ots_framed_ += kFrameOts;
  ot_in_frame_ = 0;
}

void VerifierBackend::send_frame() {
  const std::span filled(frame_.data(), std::exchange(cursor_, frame_.data()));
  if (filled.empty()) return;
  send_value(prover_, static_cast<std::uint32_t>(filled.size()));
  prover_.send(filled);
}

void VerifierBackend::start_chunk() {
  on_chunk_();
  prover_.receive(writable_bytes_of(flips_));
  keys_.swap(next_keys_);
  ots_->extend(next_keys_);
}

Digest VerifierBackend::finish() {
  send_frame();
  prover_.receive(writable_bytes_of(flips_));  // The prover is always a chunk ahead.
  return zeros_.finish();
}

}  // namespace zkm::bubble
