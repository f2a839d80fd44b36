#include "crypto/ot/iknp.h"

#include <algorithm>
#include <array>
#include <vector>

#include "crypto/bytes.h"
#include "crypto/gf128.h"
#include "crypto/hash.h"
#include "crypto/ot/base_ot.h"
#include "crypto/prg.h"

namespace zkm {
namespace {

constexpr std::size_t kColumns = Block::kBits;
constexpr std::size_t kMostAtOnce = 1 << 19;

using Square = std::array<Block, kColumns>;

// Swaps the off-diagonal quarters of the square, then of each of its quarters, and so on.
void transpose(Square& square) {
  for (std::size_t i = 0; i < 64; ++i) std::swap(square[i].high, square[i + 64].low);
  std::uint64_t mask = 0xffffffff;
  for (std::size_t width = 32; width > 0; width /= 2, mask ^= mask << width) {
    for (std::size_t i = 0; i < kColumns; i = (i + width + 1) & ~width) {
      Block& upper = square[i];
      Block& lower = square[i + width];
      const Block moved = {((upper.low >> width) ^ lower.low) & mask,
                           ((upper.high >> width) ^ lower.high) & mask};
      upper ^= {moved.low << width, moved.high << width};
      lower ^= moved;
    }
  }
}

// A row for each OT, stored by columns. Column 0 needs no base OT, as that bit of delta is known:
// it holds the receiver's choices, and zeros for the sender. The last block of each column is
// spent on hiding the choices in the check.
class BitMatrix {
 public:
  explicit BitMatrix(std::size_t rows)
      : height_(((rows + Block::kBits - 1) / Block::kBits) + 1), blocks_(kColumns * height_) {}

  std::span<Block> column(std::size_t i) {
    return std::span(blocks_).subspan(i * height_, height_);
  }

  // The same linear universal hash of every column. Whatever the seed, the last block masks it.
  Square hash_columns(Block seed) {
    std::vector<Block> weights(height_);
    Prg(seed).fill(weights);
    weights.back() = {1, 0};
    Square hashes;
    for (std::size_t i = 0; i < kColumns; ++i) hashes[i] = inner_product(column(i), weights);
    return hashes;
  }

  void copy_rows(std::span<Block> rows) {
    Square square;
    for (std::size_t done = 0; done < rows.size(); done += square.size()) {
      for (std::size_t i = 0; i < kColumns; ++i) square[i] = column(i)[done / Block::kBits];
      transpose(square);
      std::copy_n(square.begin(), std::min(square.size(), rows.size() - done), &rows[done]);
    }
  }

 private:
  std::size_t height_;
  std::vector<Block> blocks_;
};

template <typename Action>
void in_batches(std::span<Block> blocks, Action action) {
  for (std::size_t done = 0; done < blocks.size(); done += kMostAtOnce) {
    action(blocks.subspan(done, std::min(kMostAtOnce, blocks.size() - done)));
  }
}

class IknpSender final : public CotSender {
 public:
  IknpSender(Channel& receiver, Block seed)
      : receiver_(receiver), prg_(seed), delta_(prg_.next_block().with_low_bit(true)) {}

  [[nodiscard]] Block delta() const override { return delta_; }

  void extend(std::span<Block> blocks) override {
    in_batches(blocks, [this](std::span<Block> batch) { extend_batch(batch); });
  }

 private:
  void start() {
    std::array<bool, kColumns - 1> choices;
    for (std::size_t i = 1; i < kColumns; ++i) choices[i - 1] = delta_.bit(i);
    for (const Block key : receive_base_ots(receiver_, prg_, choices)) streams_.emplace_back(key);
  }

  void extend_batch(std::span<Block> blocks) {
    if (streams_.empty()) start();
    BitMatrix matrix(blocks.size());
    std::vector<Block> correction(matrix.column(0).size());
    for (std::size_t i = 1; i < kColumns; ++i) {
      const std::span<Block> column = matrix.column(i);
      streams_[i - 1].fill(column);
      receiver_.receive(std::as_writable_bytes(std::span(correction)));
      for (std::size_t j = 0; j < column.size(); ++j)
        column[j] ^= correction[j].times(delta_.bit(i));
    }
    check(matrix);
    matrix.copy_rows(blocks);
  }

  // Passes if the receiver put the same choices into every column.
  void check(BitMatrix& matrix) {
    const Block seed = prg_.next_block();
    send_value(receiver_, seed);
    receiver_.flush();
    Square expected = matrix.hash_columns(seed);
    const auto claimed = receive_value<Square>(receiver_);
    for (std::size_t i = 0; i < kColumns; ++i) expected[i] ^= claimed[0].times(delta_.bit(i));
    if (!equal_in_constant_time(bytes_of(expected), bytes_of(claimed))) {
      throw CheatingDetected("the other party failed the consistency check of OT extension");
    }
  }

  Channel& receiver_;
  Prg prg_;
  Block delta_;
  std::vector<Prg> streams_;
};

class IknpReceiver final : public CotReceiver {
 public:
  IknpReceiver(Channel& sender, Block seed) : sender_(sender), prg_(seed) {}

  void extend(std::span<Block> blocks) override {
    in_batches(blocks, [this](std::span<Block> batch) { extend_batch(batch); });
  }

 private:
  void start() {
    for (const auto& keys : send_base_ots(sender_, prg_, kColumns - 1)) {
      streams_.push_back({Prg(keys[0]), Prg(keys[1])});
    }
  }

  void extend_batch(std::span<Block> blocks) {
    if (streams_.empty()) start();
    BitMatrix matrix(blocks.size());
    const std::span<Block> choices = matrix.column(0);
    prg_.fill(choices);
    std::vector<Block> correction(choices.size());
    for (std::size_t i = 1; i < kColumns; ++i) {
      const std::span<Block> column = matrix.column(i);
      streams_[i - 1][0].fill(column);
      streams_[i - 1][1].fill(correction);
      for (std::size_t j = 0; j < column.size(); ++j) correction[j] ^= column[j] ^ choices[j];
      sender_.send(std::as_bytes(std::span(correction)));
    }
    send_value(sender_, matrix.hash_columns(receive_value<Block>(sender_)));
    sender_.flush();
    matrix.copy_rows(blocks);
  }

  Channel& sender_;
  Prg prg_;
  std::vector<std::array<Prg, 2>> streams_;
};

}  // namespace

std::unique_ptr<CotSender> make_iknp_sender(Channel& receiver, Block seed) {
  return std::make_unique<IknpSender>(receiver, seed);
}

std::unique_ptr<CotReceiver> make_iknp_receiver(Channel& sender, Block seed) {
  return std::make_unique<IknpReceiver>(sender, seed);
}

}  // namespace zkm
