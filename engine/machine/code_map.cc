#include "machine/code_map.h"

namespace zkm {

CodeMap::CodeMap(const Image& image) : first_(image.addresses.front()), stride_(image.stride) {
  entries_.reserve(image.code.size() + 1);
  Address group = first_;
  for (CodeIndex i = 0; i < image.code.size(); ++i) {
    if (image.addresses[i] != kNowhere) {
      group = image.addresses[i];
      by_offset_.resize((group - first_) / stride_, kUnresolved);
      by_offset_.push_back(i);
    }
    entries_.push_back({image.code[i], group, kUnresolved});
  }
  for (Entry& entry : entries_) {
    if (is_jump(entry.instruction.op) && entry.instruction.has_immediate) {
      entry.target = index_of(entry.instruction.immediate).value_or(kUnresolved);
    }
  }
  entries_.push_back({Instruction{.op = Op::kHalt}, kNowhere, kUnresolved});
}

}  // namespace zkm
