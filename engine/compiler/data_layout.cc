#include "compiler/data_layout.h"

#include <algorithm>
#include <format>
#include <utility>

#include "compiler/riscv.h"
#include "compiler/spill.h"
#include "guest/include/zkm_instructions.h"
#include "machine/error.h"
#include "machine/statement.h"
#include "machine/text.h"

namespace zkm {
namespace {

constexpr Word kPageBytes = 4096;
constexpr Word kMaxDataBytes = 3 * kMaxMemoryWords;
constexpr Address kDataCeiling = ZK_STACK_TOP - (8 * kMaxMemoryWords);
// Fewer zeros than this take less room inside a segment than between two.
constexpr Word kLongZeroRun = 4;

Address word_below(Address address) { return address & ~3U; }
Address word_above(Address address) { return word_below(address + 3); }

// Addresses must come in ascending order.
void set_bits(std::vector<Segment>& data, Address address, Word bits) {
  if (bits == 0) return;
  if (data.empty() ||
      (address - data.back().address) / 4 >= data.back().words.size() + kLongZeroRun) {
    data.push_back({.address = address});
  }
  data.back().words.resize(((address - data.back().address) / 4) + 1);
  data.back().words.back() |= bits;
}

std::optional<Word> reveal_capacity(const Elf& elf) {
  std::optional<Word> capacity;
  for (const Elf::Section& section : elf.code) {
    for (Word offset = 0; offset + 4 <= section.size; offset += 4) {
      const auto request = riscv::request_in(word_at(section.content, offset));
      if (request && request->operation == ZK_OP_REVEAL_BLOCK) {
        capacity = std::max(capacity.value_or(0), 4 * request->operand);
      }
    }
  }
  return capacity;
}

void check_extent(Address first, Address end) {
  if (end > kDataCeiling) {
    throw InputError(std::format("the program must be linked below {:#x}", kDataCeiling));
  }
  if (end - first > kMaxDataBytes) {
    throw InputError(
        std::format("the program's data spans {} bytes, and the largest memory holds {}",
                    with_commas(end - first), with_commas(kMaxDataBytes)));
  }
}

}  // namespace

DataLayout lay_out_data(const Elf& elf, Image& image) {
  const Address code_end = elf.code.back().end();
  const Address first = elf.data.empty() ? code_end : elf.data.front().address;
  check_extent(first, elf.data.empty() ? code_end : elf.data.back().end());
  image.base = word_below(first);
  image.stack_top = ZK_STACK_TOP;
  image.reserved = {elf.code.front().address & -kPageBytes, (code_end - 1) | (kPageBytes - 1)};

  DataLayout layout{.writable_start = image.base};
  Address end = image.base;
  bool writable = false;
  for (const Elf::Section& section : elf.data) {
    // Other linkers put the code between the constants and the variables.
    if (!writable && section.address >= end + kPageBytes) {
      layout.writable_start = word_below(section.address);
      image.guards.push_back({end, layout.writable_start - 1});
    }
    writable = writable || section.is_writable();
    Address address = section.address;
    for (const Word byte : section.content) {
      set_bits(image.data, word_below(address), byte << (address % 4 * 8));
      ++address;
    }
    end = word_above(section.end());
  }

  const auto reserve = [&](Word words) { return std::exchange(end, end + (4 * words)); };
  layout.spill_cells = reserve(riscv::kSpillWords);
  if (elf.tls_header) {
    layout.tls_header = end;
    for (const Word word : *elf.tls_header) set_bits(image.data, reserve(1), word);
  }
  if (const auto capacity = reveal_capacity(elf)) {
    image.reveal_block = {reserve(1 + (*capacity / 4)), *capacity};
  }
  image.statement_block = reserve(3);
  image.static_words = (end - image.base) / 4;
  return layout;
}

}  // namespace zkm
