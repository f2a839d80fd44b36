#include "proof/bubble/prover_backend.h"

#include "crypto/bytes.h"
#include "crypto/prg.h"

namespace zkm::bubble {

ProverBackend::ProverBackend(Channel& verifier, const BitQueue& choices, std::uint64_t expected_ots)
    : verifier_(verifier),
      choices_(choices),
      hash_(receive_value<Block>(verifier)),
      ots_(make_cot_receiver(verifier, random_seed(), expected_ots)),
      keys_(kChunkOts),
      next_keys_(kChunkOts) {
  derandomise_chunk(0);
}

void ProverBackend::derandomise_chunk(std::uint64_t first_ot) {
  ots_->extend(next_keys_);
  Flips flips;
  for (std::size_t i = 0; i < flips.size(); ++i) {
    std::uint64_t random_choices = 0;
    for (unsigned j = 0; j < 64; ++j) random_choices |= (next_keys_[(64 * i) + j].low & 1) << j;
    flips[i] = random_choices ^ choices_.word((first_ot / 64) + i);
  }
  send_value(verifier_, flips);
  verifier_.flush();
}

void ProverBackend::start_frame() {
  const std::size_t first = ots_framed_ % kChunkOts;
  if (first == 0) {
    keys_.swap(next_keys_);
    derandomise_chunk(ots_framed_ + kChunkOts);
  }
  pads_.derive(hash_, std::span(keys_).subspan(first, kFrameOts), Block{}, ots_framed_);
  for (std::size_t i = 0; i < kFrameOts; i += 64) {
    const std::uint64_t word = choices_.word((ots_framed_ + i) / 64);
    for (unsigned j = 0; j < 64; ++j) choice_masks_[i + j] = -((word >> j) & 1);
  }
  ots_framed_ += kFrameOts;
  ot_in_frame_ = 0;

  // A frame of the wrong length is read like any other, and found out in the re-derivation.
  const auto length = receive_value<std::uint32_t>(verifier_);
  if (length > kMaxFrameBytes) throw CheatingDetected("the verifier sent a frame that is too long");
  verifier_.receive(std::span(frame_).first(length));
  cursor_ = frame_.data();
}

}  // namespace zkm::bubble
