#pragma once

#include <vector>

#include "machine/address_space.h"
#include "proof/bubble/instruction_format.h"

namespace zkm::bubble {

// A statement as the circuit needs it. Both parties work this out for themselves.
struct Instance {
  explicit Instance(const Statement& original);

  // The words that are read out at the end, as the verifier is told they are.
  [[nodiscard]] std::vector<Address> revealed_addresses(std::size_t revealed_bytes) const;

  Statement statement;  // With its image lowered to the core.
  AddressSpace space;
  std::vector<RomEntry> rom;
  std::uint64_t memfault_label;
};

}  // namespace zkm::bubble
