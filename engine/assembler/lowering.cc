#include "assembler/lowering.h"

#include <utility>

#include "assembler/lowering_arithmetic.h"
#include "assembler/sequence.h"
#include "machine/hints.h"

namespace zkm {
namespace {

using enum Op;
using namespace lowering;

void lower_branch(Sequence& out, const Instruction& branch, Operand destination) {
  const Op op = branch.op;
  if (op == kBeq || op == kBne) {
    out.emit(kXor, kP, branch.a, branch.b);
  } else if (op != kBz) {
    compare(out, branch.a, branch.b, op == kBlt || op == kBge);
    out.msb(kP, kP);
  }
  if (op == kBz || op == kBeq || op == kBge || op == kBgeu) out.eqz(kP, op == kBz ? branch.b : kP);
  out.emit(kBnz, 0, kP, destination);
}

// With the address in kP, loads the word that holds it into kQ. An odd address of a half-word stays
// odd, so this load is as unaligned as the access itself.
void load_enclosing_word(Sequence& out, Word width) {
  out.emit(kAnd, kQ, kP, constant(~(4 - width)));
  out.emit(kLoad, kQ, kQ, constant(0));
}

// kP ← 8·(kP mod 4), where that byte of a word starts.
void lane_start(Sequence& out) {
  out.emit(kAnd, kP, kP, constant(3));
  out.emit(kMul, kP, kP, constant(8));
}

// kR ← the bits in which the word kQ differs from `part`, in the lane that starts at bit kP.
void difference_in_lane(Sequence& out, Register part, Word width) {
  out.pow2(kP, kP);
  out.emit(kMul, kR, part, kP);
  out.emit(kXor, kR, kR, kQ);
  out.emit(kMul, kP, kP, constant((1U << (8 * width)) - 1));
  out.emit(kAnd, kR, kR, kP);
}

void lower_load(Sequence& out, const Instruction& load, Operand offset) {
  const Word width = access_width(load.op);
  out.emit(kAdd, kP, load.b, offset);
  load_enclosing_word(out, width);
  lane_start(out);
  out.oracle(hint_oracle(Hint::kShiftByRegister, kQ, kP));
  out.input(kR);
  keep_low_bits(out, load.a, kR, 8 * width, load.op == kLb || load.op == kLh);
  difference_in_lane(out, load.a, width);
  out.require_zero(kR);
}

void lower_store(Sequence& out, const Instruction& store, Operand offset) {
  const Word width = access_width(store.op);
  out.emit(kAdd, kP, store.b, offset);
  load_enclosing_word(out, width);
  lane_start(out);
  difference_in_lane(out, store.a, width);
  out.emit(kXor, kQ, kQ, kR);
  out.emit(kAdd, kP, store.b, offset);
  out.emit(kAnd, kP, kP, constant(~3U));
  out.emit(kStore, kQ, kP, constant(0));
}

}  // namespace

std::vector<Instruction> lower(const Instruction& instruction, Address return_address) {
  const Op op = instruction.op;
  const Register target = instruction.a;
  const Register x = instruction.b;
  const Operand y = instruction.has_immediate ? constant(instruction.immediate) : instruction.c;

  Sequence out;
  switch (op) {
    case kSll:
      shift_left(out, target, x, y);
      break;
    case kSrl:
    case kSra:
      shift_right(out, target, x, y, op == kSra);
      break;
    case kSlt:
    case kSltu:
      compare(out, x, y, op == kSlt);
      out.msb(target, kP);
      break;
    case kMulh:
    case kMulhu:
    case kMulhsu:
      multiply_high(out, target, x, y, op != kMulhu, op == kMulh);
      break;
    case kDiv:
    case kDivu:
    case kRem:
    case kRemu:
      divide(out, target, x, y, op == kDiv || op == kRem, op == kRem || op == kRemu);
      break;
    case kBz:
    case kBeq:
    case kBne:
    case kBlt:
    case kBge:
    case kBltu:
    case kBgeu:
      lower_branch(out, instruction, y);
      break;
    case kCall: {
      const bool overwritten = y.is(target);
      if (overwritten) out.move(kP, y);
      out.move(target, constant(return_address));
      out.emit(kJmp, 0, 0, overwritten ? kP : y);
      break;
    }
    case kLb:
    case kLbu:
    case kLh:
    case kLhu:
      lower_load(out, instruction, y);
      break;
    case kSb:
    case kSh:
      lower_store(out, instruction, y);
      break;
    default:
      return {instruction};
  }
  return std::move(out.code);
}

LoweredImage lower(const Image& image) {
  LoweredImage lowered{.image = image};
  lowered.image.code.clear();
  lowered.image.addresses.clear();
  Address group = 0;
  for (CodeIndex i = 0; i < image.code.size(); ++i) {
    Address address = image.addresses[i];
    if (address != kNowhere) group = address;
    for (const Instruction& core : lower(image.code[i], group + image.stride)) {
      lowered.image.code.push_back(core);
      lowered.image.addresses.push_back(std::exchange(address, kNowhere));
      lowered.origins.push_back(i);
    }
    if (lowered.origins.size() > kMaxInstructions) break;
  }
  validate(lowered.image);
  return lowered;
}

Program lower(const Program& program) {
  auto [image, origins] = lower(program.image);
  Program lowered{std::move(image), program.debug};
  lowered.debug.lines.clear();
  lowered.debug.halt_reasons.clear();
  for (CodeIndex i = 0; i < origins.size(); ++i) {
    if (!program.debug.lines.empty())
      lowered.debug.lines.push_back(program.debug.lines[origins[i]]);
    const auto reason = program.debug.halt_reasons.find(origins[i]);
    if (reason != program.debug.halt_reasons.end()) lowered.debug.halt_reasons[i] = reason->second;
  }
  return lowered;
}

}  // namespace zkm
