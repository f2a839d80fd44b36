#include "machine/instruction.h"

#include <algorithm>
#include <utility>

namespace zkm {
namespace {

using enum Op;
using enum Field;

constexpr OperandInfo kMove[]{{"tar", kA}, {"src", kCOrImmediate}};
constexpr OperandInfo kBinary[]{{"tar", kA}, {"src0", kB}, {"src1", kCOrImmediate}};
// The ALU of Figure 9 tests its first input for zero, and takes MSB and POW2 of its second.
constexpr OperandInfo kOfFirst[]{{"tar", kA}, {"src", kB}};
constexpr OperandInfo kOfSecond[]{{"tar", kA}, {"src", kC}};
constexpr OperandInfo kJump[]{{"dst", kCOrImmediate}};
constexpr OperandInfo kTest[]{{"src", kB}, {"dst", kCOrImmediate}};
constexpr OperandInfo kCompare[]{{"src0", kA}, {"src1", kB}, {"dst", kCOrImmediate}};
constexpr OperandInfo kLink[]{{"tar", kA}, {"dst", kCOrImmediate}};
constexpr OperandInfo kRead[]{{"tar", kA}, {"addr0", kB}, {"addr1", kCOrImmediate}};
constexpr OperandInfo kWrite[]{{"src", kA}, {"addr0", kB}, {"addr1", kCOrImmediate}};
constexpr OperandInfo kTarget[]{{"tar", kA}};
constexpr OperandInfo kId[]{{"id", kCOrImmediate}};

constexpr std::array<OpInfo, kOpCount> kTable{{
    {kMov, "MOV", kMove, "tar ← src"},
    {kCmov, "CMOV", kBinary, "tar ← src1, if src0 is not zero"},
    {kAdd, "ADD", kBinary, "tar ← src0 + src1"},
    {kSub, "SUB", kBinary, "tar ← src0 − src1"},
    {kMul, "MUL", kBinary, "tar ← the low 32 bits of src0 · src1"},
    {kXor, "XOR", kBinary, "tar ← src0 xor src1"},
    {kAnd, "AND", kBinary, "tar ← src0 and src1"},
    {kOr, "OR", kBinary, "tar ← src0 or src1"},
    {kEqz, "EQZ", kOfFirst, "tar ← 1 if src is zero, else 0"},
    {kMsb, "MSB", kOfSecond, "tar ← the top bit of src"},
    {kPow2, "POW2", kOfSecond, "tar ← 2 to the power src, which is 0 from 32 on"},
    {kJmp, "JMP", kJump, "jump to dst"},
    {kBnz, "BNZ", kTest, "jump to dst if src is not zero"},
    {kPc, "PC", kMove, "tar ← this instruction's address + src"},
    {kHalt, "HALT", {}, "end the run without a proof"},
    {kQed, "QED", {}, "end the run: the statement is proved"},
    {kLoad, "LOAD", kRead, "tar ← the word at addr0 + addr1"},
    {kStore, "STORE", kWrite, "the word at addr0 + addr1 ← src"},
    {kInput, "INPUT", kTarget, "tar ← a word of the prover's choice"},
    {kOracle, "ORACLE", kId, "an honest prover calls oracle id, outside the proof"},

    {kSll, "SLL", kBinary, "tar ← src0 shifted left by src1 mod 32"},
    {kSrl, "SRL", kBinary, "tar ← src0 shifted right by src1 mod 32, filling with zeros"},
    {kSra, "SRA", kBinary, "tar ← src0 shifted right by src1 mod 32, keeping its sign"},
    {kSlt, "SLT", kBinary, "tar ← 1 if src0 < src1, signed, else 0"},
    {kSltu, "SLTU", kBinary, "tar ← 1 if src0 < src1, unsigned, else 0"},
    {kMulh, "MULH", kBinary, "tar ← the high 32 bits of src0 · src1, signed"},
    {kMulhu, "MULHU", kBinary, "tar ← the high 32 bits of src0 · src1, unsigned"},
    {kMulhsu, "MULHSU", kBinary, "tar ← the high 32 bits of signed src0 · unsigned src1"},
    {kDiv, "DIV", kBinary, "tar ← src0 / src1, signed, rounded towards zero; −1 if src1 is zero"},
    {kDivu, "DIVU", kBinary, "tar ← src0 / src1, unsigned; 0xffffffff if src1 is zero"},
    {kRem, "REM", kBinary, "tar ← the remainder of DIV; src0 if src1 is zero"},
    {kRemu, "REMU", kBinary, "tar ← the remainder of DIVU; src0 if src1 is zero"},
    {kBz, "BZ", kTest, "jump to dst if src is zero"},
    {kBeq, "BEQ", kCompare, "jump to dst if src0 = src1"},
    {kBne, "BNE", kCompare, "jump to dst if src0 ≠ src1"},
    {kBlt, "BLT", kCompare, "jump to dst if src0 < src1, signed"},
    {kBge, "BGE", kCompare, "jump to dst if src0 ≥ src1, signed"},
    {kBltu, "BLTU", kCompare, "jump to dst if src0 < src1, unsigned"},
    {kBgeu, "BGEU", kCompare, "jump to dst if src0 ≥ src1, unsigned"},
    {kCall, "CALL", kLink, "tar ← the next address, and jump to dst"},
    {kLb, "LB", kRead, "tar ← the byte at addr0 + addr1, sign-extended"},
    {kLbu, "LBU", kRead, "tar ← the byte at addr0 + addr1"},
    {kLh, "LH", kRead, "tar ← the half-word at addr0 + addr1, sign-extended"},
    {kLhu, "LHU", kRead, "tar ← the half-word at addr0 + addr1"},
    {kSb, "SB", kWrite, "the byte at addr0 + addr1 ← the low 8 bits of src"},
    {kSh, "SH", kWrite, "the half-word at addr0 + addr1 ← the low 16 bits of src"},
}};

static_assert(std::ranges::is_sorted(kTable, {}, &OpInfo::op), "info() indexes the table by Op");

}  // namespace

std::span<const OpInfo> instruction_table() { return kTable; }

const OpInfo& info(Op op) { return kTable[std::to_underlying(op)]; }

std::optional<Register> register_in(const Instruction& instruction, Field field) {
  const auto as_register = [](Field f) { return f == kCOrImmediate ? kC : f; };
  const bool used = std::ranges::any_of(info(instruction.op).operands, [&](const auto& operand) {
    return as_register(operand.field) == as_register(field);
  });
  if (!used) return std::nullopt;
  if (field == kA) return instruction.a;
  if (field == kB) return instruction.b;
  if (instruction.has_immediate) return std::nullopt;
  return instruction.c;
}

}  // namespace zkm
