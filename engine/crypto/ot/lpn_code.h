#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "crypto/aes.h"
#include "crypto/block.h"

namespace zkm {

// The public sparse matrix of primal LPN: each output is the sum of kWeight random entries of the
// secret. All lanes use the same matrix, so one cache miss serves a whole row.
class LpnCode {
 public:
  static constexpr std::size_t kWeight = 10;
  static constexpr std::size_t kChunkRows = 64;
  using Index = std::uint16_t;

  // Output row i takes the Indexes from kWeight * i on in the stream of Prg(seed).
  explicit LpnCode(Block seed) : stream_(seed) {}

  // out = noise + the code's output rows from `first_row` on; `out` may be `noise` itself.
  // The secret has a power of two of rows, all within reach of an Index. `first_row` and the number
  // of output rows are multiples of kChunkRows.
  void encode(std::span<const Block> secret, std::size_t first_row, std::span<const Block> noise,
              std::span<Block> out) const;

 private:
  Aes stream_;
};

}  // namespace zkm
