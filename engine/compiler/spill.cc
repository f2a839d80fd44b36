#include "compiler/spill.h"

#include <algorithm>

#include "compiler/riscv.h"

namespace zkm::riscv {
namespace {

constexpr Register kFirstCarrier = 3, kSecondCarrier = 4;
constexpr std::array<Register, kSpillWords> kInMemory{
    kFirstCarrier,   kSecondCarrier,  kScratch[0],     kScratch[1], kScratch[2],
    kTemporaries[0], kTemporaries[1], kTemporaries[2], kReservation};

// The translator emits no CMOV, so field a is read or written but never both.
bool reads_a(Op op) {
  return op == Op::kStore || op == Op::kSb || op == Op::kSh || (op >= Op::kBeq && op <= Op::kBgeu);
}

}  // namespace

bool needs_spilling(std::span<const Instruction> group) {
  const auto is_missing = [](Register r) { return is_scratch(r) || r >= kRegisterCount; };
  return std::ranges::any_of(group, [&](const Instruction& instruction) {
    return is_missing(instruction.a) || is_missing(instruction.b) || is_missing(instruction.c);
  });
}

std::vector<Instruction> spill(std::span<const Instruction> group, Address address, Address cells) {
  const auto cell_of = [&](Register r) -> std::optional<Address> {
    const auto* found = std::ranges::find(kInMemory, r);
    if (found == kInMemory.end()) return std::nullopt;
    return cells + (4 * static_cast<Address>(found - kInMemory.begin()));
  };

  std::vector<Instruction> out;
  const auto fetch = [&](Register& r, Register carrier) {
    if (const auto cell = cell_of(r))
      out.push_back(with_constant(Op::kLoad, r = carrier, kZero, *cell));
  };
  for (Instruction instruction : group) {
    fetch(instruction.b, kFirstCarrier);
    fetch(reads_a(instruction.op) ? instruction.a : instruction.c, kSecondCarrier);
    const auto result = reads_a(instruction.op) ? std::nullopt : cell_of(instruction.a);
    if (!result) {
      out.push_back(instruction);
      continue;
    }
    const Instruction save = with_constant(Op::kStore, kFirstCarrier, kZero, *result);
    if (instruction.op == Op::kCall) {
      instruction.op = Op::kJmp;
      instruction.a = 0;
      out.insert(out.end(),
                 {with_constant(Op::kMov, kFirstCarrier, 0, address + 4), save, instruction});
    } else {
      instruction.a = kFirstCarrier;
      out.insert(out.end(), {instruction, save});
    }
  }
  return out;
}

}  // namespace zkm::riscv
