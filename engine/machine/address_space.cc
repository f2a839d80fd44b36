#include "machine/address_space.h"

#include <algorithm>
#include <bit>
#include <format>

#include "machine/error.h"
#include "machine/text.h"

namespace zkm {

AddressSpace::AddressSpace(const Statement& statement)
    : stride_(statement.image->stride),
      faults_if_unaligned_(statement.also_faults.unaligned && stride_ > 1) {
  const Image& image = *statement.image;
  const Word memory_words = statement.memory_words;
  const Word stack_words = image.stack_top ? memory_words / 4 : 0;
  const std::uint64_t stack_size = std::uint64_t{stack_words} * stride_;
  const std::uint64_t end = image.base + (std::uint64_t{memory_words - stack_words} * stride_);
  if (end + stack_size > image.stack_top.value_or(kNowhere)) {
    throw InputError(std::format("the image has no room for {} words of memory; lower --memory",
                                 with_commas(memory_words)));
  }
  main_end_ = static_cast<Address>(end);

  std::uint64_t first = image.base;
  for (const Range& guard : image.guards) {
    add_region(first, std::min<std::uint64_t>(guard.first, end));
    first = std::max(first, std::uint64_t{guard.last} + 1);
  }
  add_region(first, end);

  std::vector<Range> harmless;
  harmless.reserve(regions_.size());
  for (const Region& region : regions_) {
    harmless.push_back({region.first, region.first + (region.words * stride_) - 1});
  }
  if (image.stack_top) {
    const auto bottom = static_cast<Address>(*image.stack_top - stack_size);
    add_region(bottom, *image.stack_top);
    // Far more than any one frame, yet clear of where a heap overrun lands.
    const Address reach = std::min<Address>(1U << 28, (bottom - main_end_) / stride_ / 2 * stride_);
    if (reach > 0) below_stack_ = Range{bottom - reach, bottom - 1};
    const Address lowest = statement.also_faults.stack ? bottom : bottom - reach;
    if (lowest < *image.stack_top) harmless.push_back({lowest, *image.stack_top - 1});
  }

  if (image.reserved) harmless.push_back(*image.reserved);
  std::ranges::sort(harmless, {}, &Range::first);

  std::uint64_t next = 0;
  for (const Range& range : harmless) {
    if (next < range.first) faulting_.push_back({static_cast<Address>(next), range.first - 1});
    next = std::max(next, std::uint64_t{range.last} + 1);
  }
  if (next < kAddressCount) faulting_.push_back({static_cast<Address>(next), 0xffffffff});
}

void AddressSpace::add_region(std::uint64_t first, std::uint64_t end) {
  if (first >= end) return;
  const auto words = static_cast<Word>((end - first) / stride_);
  regions_.push_back({static_cast<Address>(first), words, word_count_});
  word_count_ += words;
}

std::optional<WordIndex> AddressSpace::index_of(Address address) const {
  for (const Region& region : regions_) {
    const Word offset = word_offset(address - region.first, stride_);
    if (offset < region.words) return region.first_index + offset;
  }
  return std::nullopt;
}

Address AddressSpace::address_of(WordIndex index) const {
  const Region& region = *--std::ranges::upper_bound(regions_, index, {}, &Region::first_index);
  return region.first + ((index - region.first_index) * stride_);
}

bool AddressSpace::faults(Address address) const {
  if (faults_if_unaligned_ && address % stride_ != 0) return true;
  return std::ranges::any_of(faulting_,
                             [&](const Range& range) { return range.contains(address); });
}

bool AddressSpace::overflows_stack(Address address) const {
  return below_stack_ && below_stack_->contains(address);
}

}  // namespace zkm
