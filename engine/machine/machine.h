#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "machine/address_space.h"
#include "machine/code_map.h"
#include "machine/ending.h"
#include "machine/memory.h"

namespace zkm {

// All of a machine's state but its memory.
struct ProcessorState {
  std::array<Word, kRegisterCount> registers{};
  CodeIndex next = 0;  // The instruction to execute.
  Time time = 0;
  std::size_t inputs_taken = 0;  // By the program's own INPUTs; a lowering's hints do not count.
  std::vector<Word> hints;       // The lowerings' own queue, with the next word last.
  // HALT, QED and an instruction that ends the run by failing take no time and have no effect.
  std::optional<Ending> ending;

  bool operator==(const ProcessorState&) const = default;
};

// The architecture of the paper's section VI, in the clear. `run` in interpreter.h moves it.
class Machine {
 public:
  struct Snapshot {
    ProcessorState state;
    Memory::Snapshot memory;
  };

  // `statement` must be valid.
  explicit Machine(const Statement& statement);

  [[nodiscard]] const Image& image() const { return *image_; }
  [[nodiscard]] const CodeMap& code_map() const { return *code_map_; }
  [[nodiscard]] const AddressSpace& space() const { return space_; }

  // Nothing where there is no such word.
  [[nodiscard]] std::optional<Word> load(Address address) const;
  // Packed bytes, from any address when the stride is 4. Nothing if one lies outside memory.
  [[nodiscard]] std::optional<Bytes> load_bytes(Address address, Word length) const;
  // What the reveal block holds now; nothing if its length is past its capacity.
  [[nodiscard]] std::optional<Bytes> revealed() const;

  Snapshot snapshot() { return {state, memory.snapshot()}; }
  void restore(const Snapshot& snapshot);

  // Ends the run at the next instruction.
  void end(Cause cause, std::uint64_t detail = 0, bool counts_as_fault = false);
  // The next instruction is HALT or QED.
  void end_at_stop();
  // The next instruction cannot access `address`: enters the MEMFAULT handler or ends the run.
  void fail_access(Address address);

 private:
  std::shared_ptr<const Image> image_;
  std::shared_ptr<const CodeMap> code_map_;
  AddressSpace space_;
  std::optional<Address> fault_handler_;

 public:
  ProcessorState state;
  Memory memory;
};

}  // namespace zkm
