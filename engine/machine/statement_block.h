#pragma once

#include <vector>

#include "guest/fixed_inputs.h"
#include "machine/address_space.h"

namespace zkm {

// The layer's room for a path also holds its first slash and its end.
inline constexpr std::size_t kMaxPublicPathBytes = system::kMaxFixedPathBytes - 4;

// Whether the image is laid out as compiled C is, whose layer reads the block's fixed part.
inline bool has_system_call_layer(const Image& image) {
  return image.statement_block && image.stride == 4 && image.stack_top;
}

// What a program finds at its image's statement block:
//
//   the first address past the memory that starts at the base
//   the address of the fixed arguments and files (guest/fixed_inputs.h), or 0
//   the public input's length, then its packed bytes
//   the fixed arguments and files
std::vector<Word> statement_block(const Statement& statement, const AddressSpace& space);

// How public input and revealed output lie in memory: a length, then four bytes to a word.
std::vector<Word> pack_with_length(const Bytes& bytes);

// Every word of memory at the start of a run, by WordIndex.
std::vector<Word> initial_memory(const Statement& statement, const AddressSpace& space);

}  // namespace zkm
