#pragma once

#include <optional>
#include <vector>

#include "machine/address_space.h"

namespace zkm {

// An image's code, laid out for running.
class CodeMap {
 public:
  static constexpr CodeIndex kUnresolved = 0xffffffff;

  // An operation, and whether its last operand is an immediate: all that the interpreter
  // dispatches on.
  using Form = std::uint32_t;
  static constexpr Form kFormCount = 2 * kOpCount;
  static constexpr Form form_of(const Instruction& instruction) {
    return (2 * static_cast<Form>(instruction.op)) + (instruction.has_immediate ? 1 : 0);
  }
  static constexpr Op op_of(Form form) { return static_cast<Op>(form / 2); }
  static constexpr bool has_immediate(Form form) { return form % 2 == 1; }

  struct Entry {
    Instruction instruction;
    Address group;     // The address of the group that it belongs to.
    CodeIndex target;  // Where it jumps, if that is fixed and holds an instruction.
    Form form = form_of(instruction);
  };

  explicit CodeMap(const Image& image);

  // One more than the image has instructions: a HALT catches a run that falls off the end.
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

  [[nodiscard]] std::optional<CodeIndex> index_of(Address address) const {
    const Word offset = word_offset(address - first_, stride_);
    if (offset >= by_offset_.size() || by_offset_[offset] == kUnresolved) return std::nullopt;
    return by_offset_[offset];
  }

 private:
  Address first_;
  Word stride_;

  std::vector<Entry> entries_;
  std::vector<CodeIndex> by_offset_;
};

}  // namespace zkm
