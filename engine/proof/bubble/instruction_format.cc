#include "proof/bubble/instruction_format.h"

#include <bit>
#include <utility>

#include "cache/demand.h"

namespace zkm::bubble {
namespace {

Result result_of(Op op) {
  // clang-format off
  switch (op) {
    case Op::kMov:
    case Op::kInput: return Result::kOperand;
    case Op::kCmov:  return Result::kConditional;
    case Op::kLoad:  return Result::kLoaded;
    case Op::kXor:   return Result::kXor;
    case Op::kAnd:   return Result::kAnd;
    case Op::kOr:    return Result::kOr;
    case Op::kEqz:   return Result::kIsZero;
    case Op::kMsb:   return Result::kTopBit;
    case Op::kPow2:  return Result::kPower;
    case Op::kAdd:   return Result::kSum;
    case Op::kSub:   return Result::kDifference;
    case Op::kMul:   return Result::kProduct;
    case Op::kPc:    return Result::kPcPlus;
    default:         return Result::kUnchanged;
  }
  // clang-format on
}

std::uint64_t word_of(const Instruction& instruction) {
  if (instruction.op == Op::kQed) return kQedWord;
  if (instruction.op == Op::kHalt) return kHaltWord;
  const Control control = control_of(instruction);
  const auto [first, second, target] = register_accesses(instruction);
  const WordParts<std::uint64_t> parts{std::to_underlying(control.result),
                                       std::to_underlying(control.flow),
                                       control.uses_immediate,
                                       control.takes_input,
                                       control.accesses_memory,
                                       control.stores,
                                       {first, second, target}};
  return parts.control_bits() + parts.register_bits();
}

}  // namespace

Control control_of(const Instruction& instruction) {
  const Op op = instruction.op;
  return {.result = result_of(op),
          .flow = op == Op::kJmp   ? Flow::kJump
                  : op == Op::kBnz ? Flow::kBranch
                                   : Flow::kNext,
          .uses_immediate = instruction.has_immediate,
          .takes_input = op == Op::kInput,
          .accesses_memory = op == Op::kLoad || op == Op::kStore,
          .stores = op == Op::kStore};
}

std::vector<RomEntry> rom_entries(const Image& core) {
  const auto label = [&](std::size_t i) -> std::uint64_t {
    if (i == core.code.size()) return kNowhere;
    return core.addresses[i] != kNowhere ? core.addresses[i] : kAddressCount + i;
  };
  std::vector<RomEntry> entries(std::bit_ceil(core.code.size() + 1),
                                {kFaultLabel, kHaltWord, 0, kNowhere});
  for (std::size_t i = 0; i < core.code.size(); ++i) {
    entries[i] = {label(i), word_of(core.code[i]), core.code[i].immediate, label(i + 1)};
  }
  return entries;
}

}  // namespace zkm::bubble
