#include "machine/machine.h"

#include <algorithm>

#include "machine/oracle_table.h"
#include "machine/statement_block.h"

namespace zkm {

Machine::Machine(const Statement& statement)
    : image_(statement.image),
      code_map_(std::make_shared<CodeMap>(*image_)),
      space_(statement),
      fault_handler_(fault_handler(statement)),
      state{.next = *code_map_->index_of(image_->entry)},
      memory(initial_memory(statement, space_)) {}

std::optional<Word> Machine::load(Address address) const {
  return space_.index_of(address).transform([&](WordIndex index) { return memory[index]; });
}

std::optional<Bytes> Machine::load_bytes(Address address, Word length) const {
  if (length / 4 > space_.word_count()) return std::nullopt;
  Bytes bytes;
  bytes.reserve(length);
  Word lane = address % image_->stride;
  for (address -= lane; bytes.size() < length; address += image_->stride, lane = 0) {
    const auto word = load(address);
    if (!word) return std::nullopt;
    for (; lane < 4 && bytes.size() < length; ++lane) bytes.push_back(*word >> (8 * lane));
  }
  return bytes;
}

std::optional<Bytes> Machine::revealed() const {
  const auto& block = image_->reveal_block;
  if (!block) return Bytes{};
  const Word length = *load(block->address);
  if (length > block->capacity) return std::nullopt;
  return load_bytes(block->address + image_->stride, length);
}

void Machine::restore(const Snapshot& snapshot) {
  state = snapshot.state;
  memory.restore(snapshot.memory);
}

void Machine::end(Cause cause, std::uint64_t detail, bool counts_as_fault) {
  state.ending = Ending{cause, state.next, detail, counts_as_fault};
  const Outcome kind = outcome(*state.ending);
  const bool may_be_proved =
      cause == Cause::kAbort || (kind != Outcome::kHalt && kind != Outcome::kLimit);
  // No verifier could be told what such a run revealed.
  if (may_be_proved && !revealed()) {
    state.ending = Ending{Cause::kRevealOverflow, state.next, *load(image_->reveal_block->address)};
  }
}

void Machine::end_at_stop() {
  if (state.next == image_->code.size()) {
    --state.next;
    return end(Cause::kEndOfCode);
  }
  if (image_->code[state.next].op == Op::kQed) return end(Cause::kQed);

  const Address address = image_->addresses[state.next];
  if (image_->exit && address == image_->exit->success) return end(Cause::kExit);
  // Only the other exit point can stand for status 0, as only that one is accepted in a proof.
  const Word status = state.registers[kFirstArgument];
  if (image_->exit && address == image_->exit->failure && status != 0) {
    return end(Cause::kExit, status);
  }
  end(std::ranges::binary_search(image_->aborts, address) ? Cause::kAbort : Cause::kHalt);
}

void Machine::fail_access(Address address) {
  // As in its lowering, only the bits of the address below the access's width make it unaligned.
  const Word width = access_width(image_->code[state.next].op);
  const bool faults = space_.faults(address & ~(4 - width));
  if (!faults || !fault_handler_) {
    if (space_.overflows_stack(address)) return end(Cause::kStackOverflow, address, faults);
    const bool word_exists = space_.index_of(address - (address % space_.stride())).has_value();
    if (word_exists) return end(Cause::kUnaligned, address, faults);
    return end(faults ? Cause::kFault : Cause::kReserved, address);
  }
  state.next = *code_map_->index_of(*fault_handler_);
  ++state.time;
}

}  // namespace zkm
