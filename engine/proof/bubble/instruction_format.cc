#include "proof/bubble/instruction_format.h"

#include <algorithm>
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

std::uint64_t word_of(const Image& core, CodeIndex site) {
  const Instruction& instruction = core.code[site];
  if (instruction.op == Op::kQed) return kQedWord;
  if (instruction.op == Op::kHalt) {
    return std::ranges::binary_search(core.aborts, core.addresses[site]) ? kAbortWord : kHaltWord;
  }
  const Control control = control_of(core, site);
  const auto [first, second, target] = register_accesses(instruction);
  const WordParts<std::uint64_t> parts{std::to_underlying(control.result),
                                       std::to_underlying(control.flow),
                                       control.uses_immediate,
                                       control.takes_input,
                                       control.accesses_memory,
                                       control.stores,
                                       control.ends_group,
                                       {first, second, target}};
  return parts.control_bits() + parts.register_bits();
}

}  // namespace

Control control_of(const Image& core, CodeIndex site) {
  const Instruction& instruction = core.code[site];
  const Op op = instruction.op;
  return {.result = result_of(op),
          .flow = op == Op::kJmp   ? Flow::kJump
                  : op == Op::kBnz ? Flow::kBranch
                                   : Flow::kNext,
          .uses_immediate = instruction.has_immediate,
          .takes_input = op == Op::kInput,
          .accesses_memory = op == Op::kLoad || op == Op::kStore,
          .stores = op == Op::kStore,
          .ends_group = site + 1 == core.code.size() || core.addresses[site + 1] != kNowhere};
}

std::vector<RomEntry> rom_entries(const Image& core) {
  std::vector<RomEntry> entries(std::bit_ceil(core.code.size() + 1), {kFaultLabel, kHaltWord, 0});
  std::uint64_t label = 0;
  for (CodeIndex i = 0; i < core.code.size(); ++i) {
    label = core.addresses[i] != kNowhere ? core.addresses[i] : label + kAddressCount;
    entries[i] = {label, word_of(core, i), core.code[i].immediate};
  }
  return entries;
}

}  // namespace zkm::bubble
