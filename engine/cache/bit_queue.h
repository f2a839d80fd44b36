#pragma once

#include <cstdint>
#include <vector>

namespace zkm {

// Bits, packed, that are read in the order in which they were written.
class BitQueue {
 public:
  void push(bool bit) {
    open_word_ |= std::uint64_t{bit} << (size_ % 64);
    if (++size_ % 64 == 0) {
      full_words_.push_back(open_word_);
      open_word_ = 0;
    }
  }

  bool pop() { return (*this)[read_++]; }

  bool operator[](std::uint64_t index) const { return (word(index / 64) >> (index % 64)) & 1; }
  // Bits 64·index and up, the first in the lowest place.
  [[nodiscard]] std::uint64_t word(std::uint64_t index) const {
    return index < full_words_.size() ? full_words_[index] : open_word_;
  }
  [[nodiscard]] std::uint64_t size() const { return size_; }

  void clear() {
    full_words_.clear();
    open_word_ = size_ = read_ = 0;
  }

 private:
  std::vector<std::uint64_t> full_words_;
  std::uint64_t open_word_ = 0;
  std::uint64_t size_ = 0;
  std::uint64_t read_ = 0;
};

}  // namespace zkm
