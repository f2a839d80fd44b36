#pragma once

#include <concepts>
#include <span>

#include "machine/arithmetic.h"
#include "machine/hints.h"
#include "machine/machine.h"

namespace zkm {

// The prover's side of ORACLE and INPUT. Either may decline, after ending the run or to be asked
// again later.
template <class T>
concept Environment = requires(T environment, Machine& machine, Word id) {
  { environment.call_oracle(machine, id) } -> std::same_as<bool>;
  { environment.take_input(machine) } -> std::same_as<std::optional<Word>>;
};

// Repeats a recorded run.
struct Replay {
  std::span<const Word> inputs;

  static bool call_oracle(Machine&, Word) { return true; }
  std::optional<Word> take_input(Machine& machine) const {
    if (machine.state.inputs_taken < inputs.size()) return inputs[machine.state.inputs_taken];
    machine.end(Cause::kTapeEmpty);
    return std::nullopt;
  }
};

// Watches a run. Derive from it and hide what you need: the calls are resolved at compile time.
// The machine's registers and memory are current in them; its time and next instruction are not.
struct Observer {
  // Before each instruction, HALT and QED too. False pauses the run there.
  static bool proceed(CodeIndex /*next*/, Time /*time*/) { return true; }
  static void on_access(WordIndex /*word*/, bool /*is_store*/) {}
  // The instruction's access failed, by MEMFAULT or otherwise.
  static void on_failed_access(Address /*address*/) {}
};

enum class Stop : std::uint8_t { kTimeReached, kPaused, kDeclined, kEnded };

// Runs `machine` until its time is `until`. This is the one definition of every instruction.
template <Environment World, class Watcher = Observer>
Stop run(Machine& machine, World&& world, Time until, Watcher&& watcher = {}) {
  if (machine.state.ending) return Stop::kEnded;

  const CodeMap& code_map = machine.code_map();
  const CodeMap::Entry* const code = code_map.entries().data();
  const Word stride = machine.image().stride;
  Word* const registers = machine.state.registers.data();
  CodeIndex next = machine.state.next;
  Time time = machine.state.time;

  const auto publish = [&] {
    machine.state.next = next;
    machine.state.time = time;
  };
  const auto declined = [&] { return machine.state.ending ? Stop::kEnded : Stop::kDeclined; };

  // Nearly every access goes to the first region or the last: the data, or the stack.
  const auto& regions = machine.space().regions();
  const auto low = regions.empty() ? AddressSpace::Region{} : regions.front();
  const auto high = regions.empty() ? AddressSpace::Region{} : regions.back();
  WordIndex word = 0;
  const auto locate = [&](Address address) {
    if (word = word_offset(address - high.first, stride); word < high.words) {
      word += high.first_index;
      return true;
    }
    if (word = word_offset(address - low.first, stride); word < low.words) return true;
    const auto index = machine.space().index_of(address);
    word = index.value_or(0);
    return index.has_value();
  };

  while (time < until) {
    if (!watcher.proceed(next, time)) return publish(), Stop::kPaused;
    const CodeMap::Entry& entry = code[next];
    const Instruction& instruction = entry.instruction;
    Word& a = registers[instruction.a];
    const Word x = registers[instruction.b];
    const Word y = instruction.has_immediate ? instruction.immediate : registers[instruction.c];

    // The accesses are lambdas so that each case below is compiled for its own width.
    const auto load = [&]<class T>(T) {
      const Word lane = sizeof(T) == 4 ? 0 : (x + y) & (4 - sizeof(T));
      if (!locate(x + y - lane)) return false;
      watcher.on_access(word, false);
      a = static_cast<Word>(static_cast<T>(machine.memory[word] >> (8 * lane)));
      return true;
    };
    const auto store = [&]<class T>(T) {
      const Word lane = sizeof(T) == 4 ? 0 : (x + y) & (4 - sizeof(T));
      if (!locate(x + y - lane)) return false;
      watcher.on_access(word, true);
      const Word mask = Word{static_cast<T>(~T{})} << (8 * lane);
      machine.memory.write(word, (machine.memory[word] & ~mask) | ((a << (8 * lane)) & mask));
      return true;
    };

    bool accessed = true;
    bool jumps = false;
    // clang-format off
    switch (instruction.op) {
      using enum Op;
      case kMov:    a = y; break;
      case kCmov:   a = x != 0 ? y : a; break;
      case kAdd:    a = x + y; break;
      case kSub:    a = x - y; break;
      case kMul:    a = x * y; break;
      case kXor:    a = x ^ y; break;
      case kAnd:    a = x & y; break;
      case kOr:     a = x | y; break;
      case kEqz:    a = x == 0; break;
      case kMsb:    a = y >> 31; break;
      case kPow2:   a = y < 32 ? Word{1} << y : 0; break;
      case kPc:     a = entry.group + y; break;
      case kSll:    a = x << (y % 32); break;
      case kSrl:    a = x >> (y % 32); break;
      case kSra:    a = static_cast<Word>(as_signed(x) >> (y % 32)); break;
      case kSlt:    a = as_signed(x) < as_signed(y); break;
      case kSltu:   a = x < y; break;
      case kMulh:   a = high_word(as_signed(x) * as_signed(y)); break;
      case kMulhu:  a = high_word(std::uint64_t{x} * y); break;
      case kMulhsu: a = high_word(as_signed(x) * y); break;
      case kDiv:    a = divide(as_signed(x), as_signed(y)); break;
      case kDivu:   a = divide(x, y); break;
      case kRem:    a = remainder_of(as_signed(x), as_signed(y)); break;
      case kRemu:   a = remainder_of(x, y); break;

      case kJmp:
      case kCall:   jumps = true; break;
      case kBnz:    jumps = x != 0; break;
      case kBz:     jumps = x == 0; break;
      case kBeq:    jumps = a == x; break;
      case kBne:    jumps = a != x; break;
      case kBlt:    jumps = as_signed(a) < as_signed(x); break;
      case kBge:    jumps = as_signed(a) >= as_signed(x); break;
      case kBltu:   jumps = a < x; break;
      case kBgeu:   jumps = a >= x; break;

      case kLoad:   accessed = load(Word{}); break;
      case kLb:     accessed = load(std::int8_t{}); break;
      case kLbu:    accessed = load(std::uint8_t{}); break;
      case kLh:     accessed = load(std::int16_t{}); break;
      case kLhu:    accessed = load(std::uint16_t{}); break;
      case kStore:  accessed = store(Word{}); break;
      case kSb:     accessed = store(std::uint8_t{}); break;
      case kSh:     accessed = store(std::uint16_t{}); break;
        // clang-format on

      case kHalt:
      case kQed:
        publish();
        machine.end_at_stop();
        return Stop::kEnded;

      case kOracle:
        if (asks_for_hint(instruction)) {
          answer_hint(y, machine.state.registers, machine.state.hints);
          break;
        }
        publish();
        if (!world.call_oracle(machine, y)) return declined();
        break;

      case kInput:
        if (auto& hints = machine.state.hints; !hints.empty()) {
          a = hints.back();
          hints.pop_back();
          break;
        }
        publish();
        if (const auto input = world.take_input(machine)) {
          a = *input;
          ++machine.state.inputs_taken;
          break;
        }
        return declined();

      default:
        std::unreachable();
    }

    if (!accessed) [[unlikely]] {
      watcher.on_failed_access(x + y);
      publish();
      machine.fail_access(x + y);
      if (machine.state.ending) return Stop::kEnded;
      next = machine.state.next;
    } else if (jumps) {
      CodeIndex target = entry.target;
      if (target == CodeMap::kUnresolved) {
        const auto found = code_map.index_of(y);
        if (!found) return publish(), machine.end(Cause::kNoInstruction, y), Stop::kEnded;
        target = *found;
      }
      if (instruction.op == Op::kCall) a = entry.group + stride;
      next = target;
    } else {
      ++next;
    }
    ++time;
  }

  publish();
  // As in the paper, a run that has used all its time may still turn out to stand at QED.
  const Op last = code[next].instruction.op;
  if (last != Op::kHalt && last != Op::kQed) return Stop::kTimeReached;
  machine.end_at_stop();
  return Stop::kEnded;
}

}  // namespace zkm
