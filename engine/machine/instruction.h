#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "machine/word.h"

namespace zkm {

// clang-format off
enum class Op : std::uint8_t {
  // Core: the twenty instructions of the paper's Figure 3.
  kMov, kCmov, kAdd, kSub, kMul, kXor, kAnd, kOr, kEqz, kMsb, kPow2,
  kJmp, kBnz, kPc, kHalt, kQed,
  kLoad, kStore,
  kInput, kOracle,
  // Extended: what compiled C needs. Each has one lowering to the core.
  kSll, kSrl, kSra, kSlt, kSltu,
  kMulh, kMulhu, kMulhsu, kDiv, kDivu, kRem, kRemu,
  kBz, kBeq, kBne, kBlt, kBge, kBltu, kBgeu, kCall,
  kLb, kLbu, kLh, kLhu, kSb, kSh,
};
// clang-format on

inline constexpr unsigned kOpCount = static_cast<unsigned>(Op::kSh) + 1;

constexpr bool is_core(Op op) { return op <= Op::kOracle; }
constexpr bool is_part_word_access(Op op) { return op >= Op::kLb; }

// In bytes, for an instruction that accesses memory.
constexpr Word access_width(Op op) {
  if (!is_part_word_access(op)) return 4;
  return op == Op::kLb || op == Op::kLbu || op == Op::kSb ? 1 : 2;
}

// Lowerings work in these registers, so code with extended instructions may not name them.
inline constexpr std::array<Register, 3> kScratch{25, 26, 27};
constexpr bool is_scratch(Register r) { return r >= kScratch.front() && r <= kScratch.back(); }

// The fields of the paper's Figure 4. Those that an instruction does not use are zero.
struct Instruction {
  Op op = Op::kHalt;
  Register a = 0;
  Register b = 0;
  Register c = 0;
  bool has_immediate = false;  // Then `immediate` stands in the place of register c.
  Word immediate = 0;

  bool operator==(const Instruction&) const = default;
};

// Where an operand of the zkasm syntax goes in an Instruction.
enum class Field : std::uint8_t { kA, kB, kC, kCOrImmediate };

struct OperandInfo {
  std::string_view name;
  Field field;
};

// One row of the instruction table, from which the assembler, the editor and the docs all read.
struct OpInfo {
  Op op;
  std::string_view mnemonic;  // Upper case.
  std::span<const OperandInfo> operands;
  std::string_view meaning;
};

std::span<const OpInfo> instruction_table();
const OpInfo& info(Op op);

// Whether the last operand is a code address.
constexpr bool is_jump(Op op) {
  return op == Op::kJmp || op == Op::kBnz || (op >= Op::kBz && op <= Op::kCall);
}

// Whether the instruction after it may be the next to run.
constexpr bool can_run_on(Op op) {
  return op != Op::kJmp && op != Op::kCall && op != Op::kHalt && op != Op::kQed;
}

// The register that `instruction` names in `field`, if it names one there.
std::optional<Register> register_in(const Instruction& instruction, Field field);

}  // namespace zkm
