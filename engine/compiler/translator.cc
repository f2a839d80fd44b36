#include "compiler/translator.h"

#include <algorithm>
#include <array>
#include <format>
#include <utility>

#include "compiler/data_layout.h"
#include "compiler/guest_files.h"
#include "compiler/riscv.h"
#include "compiler/source_map.h"
#include "compiler/spill.h"
#include "guest/include/zkm_instructions.h"
#include "machine/error.h"
#include "machine/oracle_table.h"

namespace zkm {
namespace {

using enum Op;
using riscv::with_constant;

constexpr Register kReturnAddress = 1, kStackPointer = 2;
// An ecall leaves the program's ra and sp at the start of the layer's first frame.
constexpr Address kSavedRegisters = ZK_LAYER_STACK_TOP - 16;

static_assert(Oracle{ZK_ORACLE_SYSTEM} == Oracle::kSystem &&
              Oracle{ZK_ORACLE_ADVISE} == Oracle::kAdvise &&
              Oracle{ZK_ORACLE_HINT} == Oracle::kHint && Oracle{ZK_ORACLE_MARK} == Oracle::kMark);

std::string_view halt_reason(Word code) {
  switch (code) {
      // clang-format off
    case ZK_HALT_ZK_ASSERT: return "a zk_assert failed";
    case ZK_HALT_REVEAL_FULL: return "zk_reveal is full; raise its capacity with -DZK_REVEAL_CAPACITY=BYTES";
    case ZK_HALT_EXIT_SUCCESS:
    case ZK_HALT_EXIT_FAILURE: return "the program exited";
    case ZK_HALT_ABORT: return "the program called abort";
    case ZK_HALT_ASSERT: return "an assertion failed";
    case ZK_HALT_SIGNAL: return "the program raised a signal";
    case ZK_HALT_BAD_ANSWER: return "the system oracle gave an answer that Linux never would";
    case ZK_HALT_LONG_ARGUMENTS: return "the arguments are too long for the stack; raise --memory";
    case ZK_HALT_NO_MEMORY: return "the heap ran out, and a crash after that would show no bug; raise --memory, or count it with --also-faults heap";
    case ZK_HALT_UNSUPPORTED: return "the program asked for what this machine's Linux lacks, and a crash after that would show no bug; count it with --also-faults unsupported";
    default: return "the program called zk_halt";
      // clang-format on
  }
}

// The code is the ELF's, then the layer's, the entry code, a stub for each ecall, and one for
// MEMFAULT.
class Translator {
 public:
  Translator(const Elf& elf, const Elf& layer, const std::filesystem::path& folder)
      : elf_(elf),
        layer_(layer),
        layout_(lay_out_data(elf, image_)),
        layer_start_((elf.code.back().end() + 3) & ~3U),
        layer_shift_(layer_start_ - layer.code.front().address),
        entry_(layer.code.back().end() + layer_shift_),
        sources_(folder) {
    sources_.add(elf, 0, "");
    sources_.add(layer, layer_shift_, "__zkm_");
  }

  Program translate() && {
    check_code();
    for (const Elf::Section& section : elf_.code) add_section(section, 0);
    for (const Elf::Section& section : layer_.code) add_section(section, layer_shift_);
    add_entry();
    add_stubs();
    add_fault_handler();

    const bool spills = std::ranges::any_of(groups_, riscv::needs_spilling, &Group::code);
    Program program{.debug = sources_.debug()};
    for (Group& group : groups_) {
      if (spills) group.code = riscv::spill(group.code, group.address, layout_.spill_cells);
      if (!group.halt_reason.empty())
        program.debug.halt_reasons[image_.code.size()] = group.halt_reason;
      // Only a jump leads out of a section, as on a machine that pads them with zeros.
      const bool ends_section =
          &group == &groups_.back() || (&group + 1)->address != group.address + 4;
      if (ends_section && can_run_on(group.code.back().op)) group.code.push_back({.op = kHalt});
      for (const Instruction& instruction : group.code) {
        image_.code.push_back(instruction);
        image_.addresses.push_back(std::exchange(group.address, kNowhere));
        program.debug.lines.push_back(group.line);
      }
    }
    image_.stride = 4;
    image_.entry = entry_;
    image_.exit = exit_;
    validate(image_);
    program.image = std::move(image_);
    return program;
  }

 private:
  struct Group {
    Address address;
    std::vector<Instruction> code;
    SourceLine line;
    std::string halt_reason;
  };

  void check_code() const {
    if ((elf_.code.back().end() - elf_.code.front().address) / 4 > kMaxInstructions) {
      throw InputError(std::format("the program has more than {} instructions", kMaxInstructions));
    }
  }

  void add(Address address, std::vector<Instruction> code) {
    groups_.push_back(
        {.address = address, .code = std::move(code), .line = sources_.line_at(address)});
  }

  void add_halt(Address address, std::string_view reason) {
    add(address, {{.op = kHalt}});
    groups_.back().halt_reason = reason;
  }

  void add_section(const Elf::Section& section, Word shift) {
    Word previous = 0;
    for (Word offset = 0; offset + 4 <= section.size; offset += 4) {
      const Word word = word_at(section.content, offset);
      add_instruction(word, section.address + offset + shift, std::exchange(previous, word));
    }
  }

  void add_instruction(Word word, Address address, Word previous) {
    using enum riscv::Translation::Kind;
    auto [kind, group] = riscv::translate(word, address, previous);
    if (kind == kOrdinary) return add(address, std::move(group));
    if (kind == kSystemCall) {
      system_calls_.push_back(address);
      return add(address, {with_constant(kJmp, 0, 0, stub_address(system_calls_.size() - 1))});
    }
    if (kind == kRequest && add_request(*riscv::request_in(word), address)) return;
    add_halt(address, std::format("the program reached {} in {}",
                                  kind == kTrap ? "a trap" : riscv::name_unknown(word),
                                  sources_.function_at(address)));
  }

  bool add_request(const riscv::Request& request, Address address) {
    const auto give = [&](Instruction instruction) {
      if (request.result != riscv::kZero) add(address, {instruction});
      return request.result != riscv::kZero;
    };
    switch (request.operation) {
      case ZK_OP_HALT:
        // The layer comes last, so the exit points are its own.
        if (request.operand == ZK_HALT_EXIT_SUCCESS) exit_.success = address;
        if (request.operand == ZK_HALT_EXIT_FAILURE) exit_.failure = address;
        if (request.operand == ZK_HALT_ABORT || request.operand == ZK_HALT_ASSERT)
          image_.aborts.push_back(address);
        add_halt(address, halt_reason(request.operand));
        return true;
      case ZK_OP_QED:
        add(address, {{.op = kQed}});
        return true;
      case ZK_OP_ORACLE:
        add(address, {with_constant(kOracle, 0, 0, request.operand)});
        return true;
      case ZK_OP_INPUT:
        return give({.op = kInput, .a = request.result});
      case ZK_OP_STATEMENT_BLOCK:
        return give(with_constant(kMov, request.result, 0, *image_.statement_block));
      case ZK_OP_REVEAL_BLOCK:
        return give(with_constant(kMov, request.result, 0, image_.reveal_block->address));
      default:
        return false;
    }
  }

  // Calls `start` in guest/layer/start.c.
  void add_entry() {
    sources_.add_function({"__zkm_entry", entry_, 4});
    add(entry_, {with_constant(kMov, kStackPointer, 0, ZK_PROGRAM_STACK_TOP),
                 with_constant(kMov, kFirstArgument, 0, elf_.entry),
                 with_constant(kMov, kFirstArgument + 1, 0, layout_.writable_start),
                 with_constant(kMov, kFirstArgument + 2, 0, layout_.tls_header),
                 with_constant(kJmp, 0, 0, layer_.entry + layer_shift_)});
  }

  // An ecall keeps ra, and to restore that after a CALL takes a second address.
  [[nodiscard]] Address stub_address(std::size_t index) const { return entry_ + 4 + (8 * index); }

  void add_stubs() {
    if (system_calls_.empty()) return;
    sources_.add_function(
        {"__zkm_ecall", stub_address(0), static_cast<Word>(8 * system_calls_.size())});
    for (std::size_t i = 0; i < system_calls_.size(); ++i) {
      const SourceLine line = sources_.line_at(system_calls_[i]);
      add(stub_address(i), {with_constant(kStore, kReturnAddress, riscv::kZero, kSavedRegisters),
                            with_constant(kStore, kStackPointer, riscv::kZero, kSavedRegisters + 4),
                            with_constant(kMov, kStackPointer, 0, kSavedRegisters),
                            with_constant(kCall, kReturnAddress, 0, layer_start_)});
      groups_.back().line = line;
      add(stub_address(i) + 4, {with_constant(kLoad, kReturnAddress, kStackPointer, 0),
                                with_constant(kLoad, kStackPointer, kStackPointer, 4),
                                with_constant(kJmp, 0, 0, system_calls_[i] + 4)});
      groups_.back().line = line;
    }
  }

  // The access may have failed in the middle of a group that had borrowed r0.
  void add_fault_handler() {
    const auto handler = std::ranges::find(elf_.functions, "zk_memfault", &Symbol::name);
    if (handler == elf_.functions.end()) return;
    const Address address = stub_address(system_calls_.size());
    image_.fault_handler = address;
    sources_.add_function({"__zkm_memfault", address, 8});
    add(address, {with_constant(kMov, riscv::kZero, 0, 0),
                  with_constant(kCall, kReturnAddress, 0, handler->address)});
    add_halt(address + 4, "zk_memfault returned");
  }

  const Elf& elf_;
  const Elf& layer_;
  Image image_;
  DataLayout layout_;
  Address layer_start_;
  Word layer_shift_;
  Address entry_;
  SourceMap sources_;
  ExitPoints exit_;
  std::vector<Group> groups_;
  std::vector<Address> system_calls_;
};

}  // namespace

Program translate_elf(std::span<const std::uint8_t> bytes, const std::filesystem::path& folder) {
  const std::string_view layer =
      std::ranges::find(guest_files(), "layer.elf", &GuestFile::name)->content;
  const Bytes layer_bytes(layer.begin(), layer.end());
  return Translator(read_elf(bytes), read_elf(layer_bytes), folder).translate();
}

}  // namespace zkm
