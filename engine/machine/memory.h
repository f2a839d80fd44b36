#pragma once

#include <array>
#include <memory>
#include <vector>

#include "machine/address_space.h"

namespace zkm {

// The words of a running machine. Snapshots share the pages that did not change between them.
class Memory {
 public:
  static constexpr unsigned kPageWords = 256;
  using Page = std::array<Word, kPageWords>;
  using Snapshot = std::vector<std::shared_ptr<const Page>>;

  explicit Memory(std::vector<Word> words);

  Word operator[](WordIndex index) const { return words_[index]; }
  void write(WordIndex index, Word value) {
    words_[index] = value;
    pages_changed_[index / kPageWords] = Changed::kYes;
  }

  Snapshot snapshot();
  void restore(const Snapshot& snapshot);
  // How many pages the snapshots of this memory have had to copy so far.
  [[nodiscard]] std::size_t pages_copied() const { return pages_copied_; }

 private:
  // Not a char type, or every write would make the compiler reload the interpreter's state.
  enum class Changed : std::uint8_t { kNo, kYes };

  std::vector<Word> words_;
  std::vector<Changed> pages_changed_;
  Snapshot latest_;
  std::size_t pages_copied_ = 0;
};

}  // namespace zkm
