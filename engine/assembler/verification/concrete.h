#pragma once

#include <optional>
#include <span>

#include "assembler/verification/specification.h"
#include "machine/interpreter.h"

namespace zkm::verification {

inline constexpr Address kStart = 0x76543210;
inline constexpr Address kReturn = kStart + 4;
// The one destination at which a jump finds an instruction. Any other is seen where it halts.
inline constexpr Address kLanding = kStart + 8;
// No statement has memory here.
inline constexpr Address kLastWord = 0xfffffffc;

// Runs `code` on the real interpreter, with `model` giving each unknown its value. `lies`, if any,
// take the places of the hints. Nothing if a check halts the run.
inline std::optional<State> interpret(std::span<const Step> code, State state,
                                      const z3::model& model, std::span<const Term> lies = {}) {
  const auto value = [&](const Term& term) { return model.eval(term, true).get_numeral_uint(); };
  const Address cell_address = value(state.cell_address);
  const bool cell_exists = model.eval(state.cell_exists, true).is_true();

  Image image{.stride = 4, .entry = kStart, .base = cell_exists ? cell_address : 8 & ~cell_address};
  for (const Step& step : code) {
    image.addresses.push_back(image.code.empty() ? kStart : kNowhere);
    image.code.push_back(step.instruction);
    image.code.back().immediate = step.instruction.has_immediate ? value(step.immediate) : 0;
  }
  image.code.insert(image.code.end(), {{Op::kQed}, {Op::kHalt}});
  image.addresses.insert(image.addresses.end(), {kReturn, kLanding});

  Machine machine({.image = std::make_shared<Image>(image), .memory_words = 1});
  for (Register r = 0; r < kRegisterCount; ++r) {
    machine.state.registers[r] = value(state.registers[r]);
  }
  machine.memory.write(0, value(state.cell));
  do {
    if (image.code[machine.state.next].op == Op::kInput && !lies.empty()) {
      machine.state.hints.back() = value(lies.front());
      lies = lies.subspan(1);
    }
  } while (run(machine, Replay{}, machine.state.time + 1) != Stop::kEnded);

  for (Register r = 0; r < kRegisterCount; ++r) {
    state.registers[r] = word(machine.state.registers[r]);
  }
  state.cell = word(machine.memory[0]);
  const Cause cause = machine.state.ending->cause;
  const CodeIndex site = machine.state.ending->site;
  const auto address = static_cast<Address>(machine.state.ending->detail);
  if (cause == Cause::kNoInstruction && code[site].is_check()) return std::nullopt;
  if (cause == Cause::kNoInstruction || cause == Cause::kHalt) {
    state.jumped = truth(true);
    state.destination = word(cause == Cause::kHalt ? kLanding : address);
  } else if (cause != Cause::kQed) {
    state.access_failed = truth(true);
    state.unaligned = truth(address % bytes_accessed(image.code[site].op) != 0);
    state.strayed = truth((address & ~3U) != cell_address);
  }
  return state;
}

}  // namespace zkm::verification
