#include "proof/bubble/instance.h"

#include "assembler/lowering.h"

namespace zkm::bubble {
namespace {

Statement lowered(Statement statement) {
  statement.image = std::make_shared<Image>(lower(*statement.image).image);
  return statement;
}

}  // namespace

Instance::Instance(const Statement& original)
    : statement(lowered(original)),
      space(statement),
      rom(rom_entries(*statement.image)),
      memfault_label(fault_handler(statement) ? *fault_handler(statement) : kFaultLabel) {}

std::vector<Address> Instance::revealed_addresses(std::size_t revealed_bytes) const {
  const auto& block = statement.image->reveal_block;
  std::vector<Address> addresses(block ? 1 + ((revealed_bytes + 3) / 4) : 0);
  for (Word i = 0; i < addresses.size(); ++i) addresses[i] = block->address + (i * space.stride());
  return addresses;
}

}  // namespace zkm::bubble
