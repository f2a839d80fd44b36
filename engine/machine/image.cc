#include "machine/image.h"

#include <algorithm>
#include <format>

#include "machine/error.h"
#include "machine/hints.h"

namespace zkm {
namespace {

void require(bool condition, std::string_view problem) {
  if (!condition) throw InputError(std::format("the image is not valid: {}", problem));
}

void validate_instruction(const Instruction& instruction, bool scratch_is_closed) {
  require(static_cast<unsigned>(instruction.op) < kOpCount, "it has an unknown opcode");
  for (const auto& [field, held] : {std::pair{Field::kA, instruction.a},
                                    {Field::kB, instruction.b},
                                    {Field::kC, instruction.c}}) {
    require(register_in(instruction, field) ? held < kRegisterCount : held == 0,
            "an instruction has a register that it cannot have");
    require(!scratch_is_closed || !is_scratch(held),
            "it uses r25, r26 or r27 beside extended instructions");
  }
  require(!scratch_is_closed || !asks_for_hint(instruction),
          "it asks for a lowering's hint beside extended instructions");
  const auto operands = info(instruction.op).operands;
  const bool takes_immediate = !operands.empty() && operands.back().field == Field::kCOrImmediate;
  require(instruction.has_immediate ? takes_immediate : instruction.immediate == 0,
          "an instruction has an immediate that it cannot have");
}

void validate_code(const Image& image) {
  require(!image.code.empty(), "it has no instructions");
  require(image.code.size() <= kMaxInstructions,
          std::format("it has more than {} instructions", kMaxInstructions));
  require(image.addresses.size() == image.code.size() && image.addresses.front() != kNowhere,
          "its instructions lack addresses");

  const bool extended = uses_extended_instructions(image);
  Address previous = image.addresses.front();
  std::size_t group_size = 0;
  for (std::size_t i = 0; i < image.code.size(); ++i) {
    validate_instruction(image.code[i], extended);
    require(image.stride == 4 || !is_part_word_access(image.code[i].op),
            "it has byte access without byte addresses");
    const Address address = image.addresses[i];
    group_size = address == kNowhere ? group_size + 1 : 1;
    require(group_size <= kMaxGroupSize, "a group has too many instructions");
    if (address == kNowhere) continue;
    require((i == 0 || address > previous) && address % image.stride == 0 && address < kCodeEnd,
            "its code addresses are out of order, unaligned or too high");
    require(i == 0 || address == previous + image.stride || !can_run_on(image.code[i - 1].op),
            "its code can run on into a gap");
    previous = address;
  }
  require((previous - image.addresses.front()) / image.stride < kMaxInstructions,
          std::format("its code is spread over more than {} addresses", kMaxInstructions));
}

void validate_code_marks(const Image& image) {
  const auto at = [&](Address address) -> const Instruction& {
    const auto found = std::ranges::find(image.addresses, address);
    require(address != kNowhere && found != image.addresses.end(),
            "its entry, MEMFAULT handler, exit or abort is at no instruction");
    return image.code[found - image.addresses.begin()];
  };
  at(image.entry);
  if (image.fault_handler) at(*image.fault_handler);
  require(image.aborts.size() <= kMaxAborts && std::ranges::is_sorted(image.aborts),
          "its abort points are too many or out of order");
  for (const Address abort : image.aborts) {
    const bool is_exit =
        image.exit && (abort == image.exit->success || abort == image.exit->failure);
    require(at(abort).op == Op::kHalt && !is_exit, "an abort point is no HALT of its own");
  }
  if (image.exit) {
    require(at(image.exit->success).op == Op::kHalt && at(image.exit->failure).op == Op::kHalt &&
                image.exit->success != image.exit->failure,
            "its exit points are not two HALTs");
  }
}

void validate_memory(const Image& image) {
  const auto aligned = [&](Address address) { return address % image.stride == 0; };
  require(aligned(image.base) && aligned(image.stack_top.value_or(0)) &&
              aligned(image.statement_block.value_or(0)) &&
              aligned(image.reveal_block.value_or(RevealBlock{}).address),
          "a part of its memory is unaligned");

  if (const auto& range = image.reserved) {
    require(range->first <= range->last && aligned(range->first) && aligned(range->last + 1),
            "its reserved range is empty or covers part of a word");
  }
  require(image.guards.size() <= kMaxGuards, std::format("it has over {} guards", kMaxGuards));
  std::uint64_t free_from = 0;
  for (const Range& guard : image.guards) {
    require(guard.first >= free_from && guard.first <= guard.last && aligned(guard.first) &&
                aligned(guard.last + 1),
            "its guards overlap, are out of order or cover part of a word");
    free_from = std::uint64_t{guard.last} + 1;
  }
  free_from = 0;
  for (const Segment& segment : image.data) {
    require(segment.address >= free_from && aligned(segment.address) && !segment.words.empty(),
            "its data overlaps, is out of order or is unaligned");
    free_from = segment.address + (std::uint64_t{image.stride} * segment.words.size());
    require(free_from <= kAddressCount, "its data runs past the last address");
  }
}

}  // namespace

Address group_address(const Image& image, CodeIndex site) {
  while (image.addresses[site] == kNowhere) --site;
  return image.addresses[site];
}

bool uses_extended_instructions(const Image& image) {
  return !std::ranges::all_of(image.code, is_core, &Instruction::op);
}

void validate(const Image& image) {
  require(image.stride == 1 || image.stride == 4, "its stride is neither 1 nor 4");
  validate_code(image);
  validate_code_marks(image);
  validate_memory(image);
}

}  // namespace zkm
