#pragma once

#include <bit>
#include <optional>
#include <vector>

#include "machine/statement.h"

namespace zkm {

// A word's number when all the words that exist are counted in the order of their addresses.
using WordIndex = std::uint32_t;

// How many words `distance` addresses are. Rotating turns an unaligned one into a huge number, so
// that one comparison checks both range and alignment.
constexpr Word word_offset(Word distance, Word stride) {
  return std::rotr(distance, std::countr_zero(stride));
}

// Which addresses exist under a statement, and what an access to any other does.
class AddressSpace {
 public:
  struct Region {
    Address first;
    Word words;
    WordIndex first_index;
  };

  explicit AddressSpace(const Statement& statement);

  [[nodiscard]] const std::vector<Region>& regions() const { return regions_; }
  [[nodiscard]] Word stride() const { return stride_; }
  [[nodiscard]] Word word_count() const { return word_count_; }
  // The first address past the memory that starts at the image's base.
  [[nodiscard]] Address main_end() const { return main_end_; }

  // Nothing for an address that is outside memory or unaligned.
  [[nodiscard]] std::optional<WordIndex> index_of(Address address) const;
  [[nodiscard]] Address address_of(WordIndex index) const;

  // The addresses that raise MEMFAULT. An unaligned access within memory and an access just below
  // the stack show no bug, so they halt instead, unless the statement says otherwise.
  [[nodiscard]] const std::vector<Range>& faulting_ranges() const { return faulting_; }
  [[nodiscard]] bool faults_if_unaligned() const { return faults_if_unaligned_; }
  [[nodiscard]] bool faults(Address address) const;
  [[nodiscard]] bool overflows_stack(Address address) const;

 private:
  void add_region(std::uint64_t first, std::uint64_t end);

  Word stride_;
  bool faults_if_unaligned_;
  Word word_count_ = 0;
  Address main_end_ = 0;
  std::vector<Region> regions_;
  std::vector<Range> faulting_;
  std::optional<Range> below_stack_;
};

}  // namespace zkm
