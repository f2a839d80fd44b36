#include "compiler/riscv.h"

#include <format>

#include "guest/include/zkm_instructions.h"

namespace zkm::riscv {
namespace {

using enum Op;
using Group = std::vector<Instruction>;
using Decoded = std::optional<Group>;

enum class Opcode : Word {
  kLoad = 0x03,
  kFence = 0x0f,
  kComputeConstant = 0x13,
  kAuipc = 0x17,
  kStore = 0x23,
  kAtomic = 0x2f,
  kCompute = 0x33,
  kLui = 0x37,
  kBranch = 0x63,
  kJalr = 0x67,
  kJal = 0x6f,
  kSystem = 0x73,
};

constexpr Word kEcall = 0x00000073, kEbreak = 0x00100073, kUnimp = 0xc0001073;
constexpr Instruction kClearZero = with_constant(kMov, kZero, 0, 0);

// The fields of chapter 2 of the RISC-V unprivileged specification.
struct Fields {
  Word word;

  [[nodiscard]] Word bits(unsigned high, unsigned low) const {
    return (word << (31 - high)) >> (31 - high + low);
  }
  [[nodiscard]] Word sign_from(unsigned bit) const { return -(word >> 31) << bit; }

  [[nodiscard]] Opcode opcode() const { return Opcode{bits(6, 0)}; }
  [[nodiscard]] Register rd() const { return bits(11, 7); }
  [[nodiscard]] Register rs1() const { return bits(19, 15); }
  [[nodiscard]] Register rs2() const { return bits(24, 20); }
  [[nodiscard]] Word funct3() const { return bits(14, 12); }
  [[nodiscard]] Word funct7() const { return bits(31, 25); }

  [[nodiscard]] Word i_immediate() const { return sign_from(11) | bits(30, 20); }
  [[nodiscard]] Word s_immediate() const { return sign_from(11) | bits(30, 25) << 5 | bits(11, 7); }
  [[nodiscard]] Word u_immediate() const { return bits(31, 12) << 12; }
  [[nodiscard]] Word b_immediate() const {
    return sign_from(12) | bits(7, 7) << 11 | bits(30, 25) << 5 | bits(11, 8) << 1;
  }
  [[nodiscard]] Word j_immediate() const {
    return sign_from(20) | bits(19, 12) << 12 | bits(20, 20) << 11 | bits(30, 21) << 1;
  }
};

// By funct3; HALT marks an encoding that means nothing.
constexpr std::array kBasic{kAdd, kSll, kSlt, kSltu, kXor, kSrl, kOr, kAnd};
constexpr std::array kAlternate{kSub, kHalt, kHalt, kHalt, kHalt, kSra, kHalt, kHalt};
constexpr std::array kMultiply{kMul, kMulh, kMulhsu, kMulhu, kDiv, kDivu, kRem, kRemu};
constexpr std::array kBranches{kBeq, kBne, kHalt, kHalt, kBlt, kBge, kBltu, kBgeu};
constexpr std::array kLoads{kLb, kLh, kLoad, kHalt, kLbu, kLhu, kHalt, kHalt};
constexpr std::array kStores{kSb, kSh, kStore, kHalt, kHalt, kHalt, kHalt, kHalt};

Op operation(Word funct7, Word funct3) {
  return funct7 == 0 ? kBasic[funct3] : funct7 == 0x20 ? kAlternate[funct3] : kHalt;
}

// Core instructions where they do the same, since an extended one lowers to several.
Group cheapest(const Instruction& plain) {
  const auto [op, a, b, c, has_constant, constant] = plain;
  const bool by_zero = has_constant ? constant == 0 : c == kZero;
  if (a == kZero) return {kClearZero};
  if (op == kAdd && b == kZero && has_constant) return {with_constant(kMov, a, 0, constant)};
  if (op == kAdd && by_zero) return {{.op = kMov, .a = a, .c = b}};
  if (op == kSll && has_constant) return {with_constant(kMul, a, b, 1U << constant)};
  if ((op == kSlt && by_zero) || (op == kSrl && constant == 31))
    return {{.op = kMsb, .a = a, .c = b}};
  if (op == kSltu && constant == 1) return {{.op = kEqz, .a = a, .b = b}};
  if (op == kSltu && b == kZero && !has_constant) {
    return {{.op = kEqz, .a = a, .b = c}, {.op = kEqz, .a = a, .b = a}};
  }
  return {plain};
}

Decoded compute(Fields in) {
  const Op op = in.funct7() == 1 ? kMultiply[in.funct3()] : operation(in.funct7(), in.funct3());
  if (op == kHalt) return std::nullopt;
  return cheapest({.op = op, .a = in.rd(), .b = in.rs1(), .c = in.rs2()});
}

Decoded compute_constant(Fields in) {
  const bool shifts = kBasic[in.funct3()] == kSll || kBasic[in.funct3()] == kSrl;
  const Op op = operation(shifts ? in.funct7() : 0, in.funct3());
  if (op == kHalt) return std::nullopt;
  return cheapest(with_constant(op, in.rd(), in.rs1(), shifts ? in.rs2() : in.i_immediate()));
}

Decoded branch(Fields in, Address address) {
  const Op op = kBranches[in.funct3()];
  const Address target = address + in.b_immediate();
  if (op == kHalt) return std::nullopt;
  const bool against_zero = op == kBeq || op == kBne ? in.rs1() == kZero || in.rs2() == kZero
                                                     : op >= kBltu && in.rs1() == kZero;
  if (!against_zero) return Group{with_constant(op, in.rs1(), in.rs2(), target)};
  return Group{
      with_constant(op == kBeq || op == kBgeu ? kBz : kBnz, 0, in.rs1() | in.rs2(), target)};
}

Instruction jump_to(Register link, Address target) {
  return with_constant(link == kZero ? kJmp : kCall, link, 0, target);
}

Instruction jump_through(Register link, Register target) {
  return {.op = link == kZero ? kJmp : kCall, .a = link, .c = target};
}

Decoded jalr(Fields in, Address address, Fields previous) {
  if (in.funct3() != 0) return std::nullopt;
  // The two halves of a far call, between which nothing ever jumps.
  if (previous.opcode() == Opcode::kAuipc && previous.rd() == in.rs1() && in.rs1() != kZero) {
    return Group{jump_to(in.rd(), address - 4 + previous.u_immediate() + in.i_immediate())};
  }
  if (in.i_immediate() == 0) return Group{jump_through(in.rd(), in.rs1())};
  const Register target = kTemporaries[0];
  return Group{with_constant(kAdd, target, in.rs1(), in.i_immediate()),
               jump_through(in.rd(), target)};
}

// A write to x0 may still fault, so it happens and is then undone.
Decoded writing(Register result, Group group) {
  if (result == kZero) group.push_back(kClearZero);
  return group;
}

Decoded load(Fields in) {
  const Op op = kLoads[in.funct3()];
  if (op == kHalt) return std::nullopt;
  return writing(in.rd(), {with_constant(op, in.rd(), in.rs1(), in.i_immediate())});
}

Decoded store(Fields in) {
  const Op op = kStores[in.funct3()];
  if (op == kHalt) return std::nullopt;
  return Group{with_constant(op, in.rs2(), in.rs1(), in.s_immediate())};
}

// Puts in `fresh` what an atomic operation makes of `old` and `given`.
Decoded atomic_update(Word funct5, Register fresh, Register old, Register given) {
  const auto simply = [&](Op op) { return Group{{op, fresh, old, given}}; };
  // Keeps `old` where x < y: fresh = given + (x < y) * (old - given).
  const auto choose = [&](Op less, Register x, Register y) {
    const Register gap = kTemporaries[2];
    return Group{{less, fresh, x, y},
                 {kSub, gap, old, given},
                 {kMul, fresh, fresh, gap},
                 {kAdd, fresh, fresh, given}};
  };
  switch (funct5) {
      // clang-format off
    case 0x00: return simply(kAdd);
    case 0x01: return Group{{.op = kMov, .a = fresh, .c = given}};
    case 0x04: return simply(kXor);
    case 0x08: return simply(kOr);
    case 0x0c: return simply(kAnd);
    case 0x10: return choose(kSlt, old, given);
    case 0x14: return choose(kSlt, given, old);
    case 0x18: return choose(kSltu, old, given);
    case 0x1c: return choose(kSltu, given, old);
    default: return std::nullopt;
      // clang-format on
  }
}

// There is one thread, so it fails only without a reservation, and then stores what was there.
Group store_conditional(Fields in) {
  const auto [old, fresh, succeeds] = kTemporaries;
  return {{kXor, succeeds, kReservation, in.rs1()},
          {kEqz, succeeds, succeeds},
          with_constant(kMov, kReservation, 0, 0),
          with_constant(kLoad, old, in.rs1(), 0),
          {kSub, fresh, in.rs2(), old},
          {kMul, fresh, fresh, succeeds},
          {kAdd, fresh, fresh, old},
          with_constant(kStore, fresh, in.rs1(), 0),
          {kEqz, in.rd(), succeeds}};
}

Decoded atomic(Fields in) {
  constexpr Word kLoadReserved = 2, kStoreConditional = 3;
  const Word funct5 = in.bits(31, 27);
  if (in.funct3() != 2) return std::nullopt;
  if (funct5 == kLoadReserved) {
    return writing(in.rd(), {{.op = kMov, .a = kReservation, .c = in.rs1()},
                             with_constant(kLoad, in.rd(), in.rs1(), 0)});
  }
  if (funct5 == kStoreConditional) return writing(in.rd(), store_conditional(in));
  const Register old = kTemporaries[0], fresh = kTemporaries[1];
  Decoded group = atomic_update(funct5, fresh, old, in.rs2());
  if (!group) return std::nullopt;
  group->insert(group->begin(), with_constant(kLoad, old, in.rs1(), 0));
  group->push_back(with_constant(kStore, fresh, in.rs1(), 0));
  if (in.rd() != kZero) group->push_back({.op = kMov, .a = in.rd(), .c = old});
  return group;
}

Decoded decode(Fields in, Address address, Fields previous) {
  switch (in.opcode()) {
      // clang-format off
    case Opcode::kCompute: return compute(in);
    case Opcode::kComputeConstant: return compute_constant(in);
    case Opcode::kLui: return cheapest(with_constant(kMov, in.rd(), 0, in.u_immediate()));
    case Opcode::kAuipc: return cheapest(with_constant(kMov, in.rd(), 0, address + in.u_immediate()));
    case Opcode::kBranch: return branch(in, address);
    case Opcode::kJal: return Group{jump_to(in.rd(), address + in.j_immediate())};
    case Opcode::kJalr: return jalr(in, address, previous);
    case Opcode::kLoad: return load(in);
    case Opcode::kStore: return store(in);
    case Opcode::kAtomic: return atomic(in);
    case Opcode::kFence: return Group{kClearZero};
    default: return std::nullopt;
      // clang-format on
  }
}

}  // namespace

Translation translate(Word instruction, Address address, Word previous) {
  using enum Translation::Kind;
  if (instruction == kEcall) return {.kind = kSystemCall};
  if (instruction == kEbreak || instruction == kUnimp) return {.kind = kTrap};
  if (request_in(instruction)) return {.kind = kRequest};
  Decoded group = decode({instruction}, address, {previous});
  return group ? Translation{.group = std::move(*group)} : Translation{.kind = kUnknown};
}

std::optional<Request> request_in(Word instruction) {
  const Fields in{instruction};
  if (in.bits(6, 0) != ZK_OPCODE) return std::nullopt;
  return Request{.operation = in.bits(15, 12), .operand = in.bits(31, 16), .result = in.rd()};
}

std::string name_unknown(Word instruction) {
  const Fields in{instruction};
  const Word opcode = in.bits(6, 0);
  std::string_view family = "unknown";
  if (in.bits(1, 0) != 3) {
    family = "compressed";
  } else if (in.opcode() == Opcode::kSystem) {
    family = "CSR or privileged";
  } else if (opcode == 0x07 || opcode == 0x27 || (opcode >= 0x43 && opcode <= 0x57)) {
    family = "floating-point or vector";
  }
  return std::format("the {} instruction {:#010x}", family, instruction);
}

}  // namespace zkm::riscv
