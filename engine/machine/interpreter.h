#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <ranges>
#include <span>
#include <utility>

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

// The one definition of every instruction. Use it through `run`, below.
template <Environment World, class Watcher>
class Interpreter {
 public:
  Interpreter(Machine& machine, World& world, Time until, Watcher& watcher)
      : machine_(machine),
        world_(world),
        watcher_(watcher),
        code_(machine.code_map().entries().data()),
        stride_(machine.image().stride),
        until_(std::max(until, machine.state.time)) {
    const auto& regions = machine.space().regions();
    std::ranges::copy(regions | std::views::reverse | std::views::take(near_.size()),
                      near_.begin());
  }

  Stop run() {
    const Place start{code_ + machine_.state.next, until_ - machine_.state.time};
    if (may_go_on(start)) run_from(start, machine_.state.registers.data(), Forms{});
    return stop_;
  }

 private:
  using Entry = CodeMap::Entry;

  // What changes with every instruction, and so stays out of the machine until `publish`.
  struct Place {
    const Entry* entry;
    Time time_left;
  };

  // Each form gets its own copy of `execute`, in which one case is left.
  using Forms = std::make_integer_sequence<CodeMap::Form, CodeMap::kFormCount>;

#ifdef __wasm__
  // The comparisons compile to one jump table, which a browser runs faster than indirect calls.
  template <CodeMap::Form... forms>
  void run_from(Place at, Word* registers, std::integer_sequence<CodeMap::Form, forms...>) {
    for (bool goes_on = true; goes_on;) {
      const CodeMap::Form form = at.entry->form;
      const bool known =
          ((form == forms && (goes_on = advance(forms, at, registers), true)) || ...);
      if (!known) std::unreachable();
    }
  }
#else
  void run_from(Place at, Word* registers, Forms) { kSteps[at.entry->form](*this, at, registers); }

  // Threaded code: each step jumps straight to the next.
  template <CodeMap::Form form>
  [[clang::preserve_none]] static void step(Interpreter& self, Place at, Word* registers) {
    if (!self.advance(form, at, registers)) [[unlikely]]
      return;
    [[clang::musttail]] return kSteps[at.entry->form](self, at, registers);
  }

  static constexpr auto kSteps =
      []<CodeMap::Form... forms>(std::integer_sequence<CodeMap::Form, forms...>) {
        return std::array{&step<forms>...};
      }(Forms{});
#endif

  [[gnu::always_inline]] bool advance(CodeMap::Form form, Place& at, Word* registers) {
    at = {execute(form, at, registers), at.time_left - 1};
    return at.entry != nullptr && may_go_on(at);
  }

  [[gnu::always_inline]] bool may_go_on(Place at) {
    if (at.time_left == 0) [[unlikely]]
      return end_of_time(at), false;
    if (watcher_.proceed(index_of(at), until_ - at.time_left)) return true;
    publish(at);
    stop_ = Stop::kPaused;
    return false;
  }

  // Gives the instruction to execute next, or null after setting `stop_`.
  [[gnu::always_inline]] const Entry* execute(CodeMap::Form form, Place at, Word* registers) {
    const Instruction& instruction = at.entry->instruction;
    Word& a = registers[instruction.a];
    const Word x = registers[instruction.b];
    const Word y = CodeMap::has_immediate(form) ? instruction.immediate : registers[instruction.c];
    const Entry* const following = at.entry + 1;

    // clang-format off
    switch (CodeMap::op_of(form)) {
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
      case kPc:     a = at.entry->group + y; break;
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

      case kJmp:    return jump(at, y);
      case kCall:   return jump(at, y, &a);
      case kBnz:    return x != 0 ? jump(at, y) : following;
      case kBz:     return x == 0 ? jump(at, y) : following;
      case kBeq:    return a == x ? jump(at, y) : following;
      case kBne:    return a != x ? jump(at, y) : following;
      case kBlt:    return as_signed(a) < as_signed(x) ? jump(at, y) : following;
      case kBge:    return as_signed(a) >= as_signed(x) ? jump(at, y) : following;
      case kBltu:   return a < x ? jump(at, y) : following;
      case kBgeu:   return a >= x ? jump(at, y) : following;

      case kLoad:   return load<Word>(at, a, x + y);
      case kLb:     return load<std::int8_t>(at, a, x + y);
      case kLbu:    return load<std::uint8_t>(at, a, x + y);
      case kLh:     return load<std::int16_t>(at, a, x + y);
      case kLhu:    return load<std::uint16_t>(at, a, x + y);
      case kStore:  return store<Word>(at, a, x + y);
      case kSb:     return store<std::uint8_t>(at, a, x + y);
      case kSh:     return store<std::uint16_t>(at, a, x + y);
        // clang-format on

      case kHalt:
      case kQed:
        publish(at);
        machine_.end_at_stop();
        return stopped();

      case kOracle:
        if (asks_for_hint(instruction)) {
          answer_hint(y, machine_.state.registers, machine_.state.hints);
          break;
        }
        publish(at);
        if (!world_.call_oracle(machine_, y)) return stopped();
        break;

      case kInput:
        if (auto& hints = machine_.state.hints; !hints.empty()) {
          a = hints.back();
          hints.pop_back();
          break;
        }
        publish(at);
        if (const auto input = world_.take_input(machine_)) {
          a = *input;
          ++machine_.state.inputs_taken;
          break;
        }
        return stopped();

      default:
        std::unreachable();
    }
    return following;
  }

  [[gnu::always_inline]] const Entry* jump(Place at, Address address, Word* link = nullptr) {
    CodeIndex target = at.entry->target;
    if (target == CodeMap::kUnresolved) {
      const auto found = machine_.code_map().index_of(address);
      if (!found) [[unlikely]]
        return fail_jump(at, address);
      target = *found;
    }
    if (link != nullptr) *link = at.entry->group + stride_;
    return code_ + target;
  }

  [[gnu::always_inline]] std::optional<WordIndex> locate(Address address) const {
    for (const AddressSpace::Region& region : near_) {
      const Word offset = std::rotr(address - region.first, stride_bits_);  // As in word_offset.
      if (offset < region.words) [[likely]]
        return region.first_index + offset;
    }
    return machine_.space().index_of(address);
  }

  template <class T>
  [[gnu::always_inline]] const Entry* load(Place at, Word& result, Address address) {
    const Word lane = address & (4 - sizeof(T));
    const auto word = locate(address - lane);
    if (!word) [[unlikely]]
      return fail_access(at, address);
    watcher_.on_access(*word, false);
    result = static_cast<Word>(static_cast<T>(machine_.memory[*word] >> (8 * lane)));
    return at.entry + 1;
  }

  template <class T>
  [[gnu::always_inline]] const Entry* store(Place at, const Word& value, Address address) {
    const Word lane = address & (4 - sizeof(T));
    const auto word = locate(address - lane);
    if (!word) [[unlikely]]
      return fail_access(at, address);
    watcher_.on_access(*word, true);
    const Word mask = Word{static_cast<T>(~T{})} << (8 * lane);
    machine_.memory.write(*word, (machine_.memory[*word] & ~mask) | ((value << (8 * lane)) & mask));
    return at.entry + 1;
  }

  [[gnu::cold, gnu::noinline]] const Entry* fail_access(Place at, Address address) {
    watcher_.on_failed_access(address);
    publish(at);
    machine_.fail_access(address);
    return machine_.state.ending ? stopped() : code_ + machine_.state.next;
  }

  [[gnu::cold, gnu::noinline]] const Entry* fail_jump(Place at, Address address) {
    publish(at);
    machine_.end(Cause::kNoInstruction, address);
    return stopped();
  }

  [[gnu::cold, gnu::noinline]] void end_of_time(Place at) {
    publish(at);
    // As in the paper, a run that has used all its time may still turn out to stand at QED.
    const Op op = at.entry->instruction.op;
    if (op == Op::kHalt || op == Op::kQed) machine_.end_at_stop();
    stop_ = machine_.state.ending ? Stop::kEnded : Stop::kTimeReached;
  }

  const Entry* stopped() {
    stop_ = machine_.state.ending ? Stop::kEnded : Stop::kDeclined;
    return nullptr;
  }

  [[nodiscard]] CodeIndex index_of(Place at) const { return at.entry - code_; }

  void publish(Place at) {
    machine_.state.next = index_of(at);
    machine_.state.time = until_ - at.time_left;
  }

  Machine& machine_;
  World& world_;
  Watcher& watcher_;
  const Entry* code_;
  Word stride_;
  int stride_bits_ = std::countr_zero(stride_);
  Time until_;
  // Nearly every access goes to one of the last regions: the stack, the variables, the constants.
  std::array<AddressSpace::Region, 3> near_{};
  Stop stop_{};
};

// Runs `machine` until its time is `until`.
template <Environment World, class Watcher = Observer>
Stop run(Machine& machine, World&& world, Time until, Watcher&& watcher = {}) {
  if (machine.state.ending) return Stop::kEnded;
  return Interpreter(machine, world, until, watcher).run();
}

}  // namespace zkm
