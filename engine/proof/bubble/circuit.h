#pragma once

#include <algorithm>

#include "proof/bubble/processor.h"

namespace zkm::bubble {

// How often `evaluate` tells where it is.
inline constexpr Cycle kProgressPeriod = 1024;

// After the last cycle the processor fetches once more, and must stand where the statement says.
void check_ending(auto& zk, const Statement& statement, Share pc, const RomRow& instruction) {
  zk.prove_zero(instruction[kLabel] - pc, "the last instruction is the one at pc");
  switch (statement.accept) {
    case Accept::kQed:
      return zk.prove_zero(instruction[kWord] - constant(zk, kQedWord), "the run ends at QED");
    case Accept::kExit:
      return zk.prove_zero(pc - constant(zk, statement.image->exit->success),
                           "the run exits with 0");
    case Accept::kAbort:
      return zk.prove_zero(instruction[kWord] - constant(zk, kAbortWord),
                           "the run ends in an abort");
    case Accept::kFault:
      return zk.prove_zero(pc - constant(zk, kFaultLabel), "the run ends in MEMFAULT");
  }
}

// Reads the reveal block out of memory, as a BubbleRAM so that nothing can miss.
void check_revealed(auto& zk, const Instance& instance, SharedCache& memory,
                    const Bytes& revealed) {
  const std::vector<Address> addresses = instance.revealed_addresses(revealed.size());
  const std::vector<Word> claimed = pack_with_length(revealed);
  memory.restart(Delay{});
  for (std::size_t i = 0; i < addresses.size(); ++i) {
    const auto [address, value] = memory.tick(zk);
    // What follows the last byte in its word stays secret.
    const unsigned shown =
        i + 1 == addresses.size() && revealed.size() % 4 != 0 ? revealed.size() % 4 * 8 : kWordBits;
    const Share rest = input(zk, kWordBits - shown, [&](auto&) { return value.value() >> shown; });
    zk.prove_zero(address - constant(zk, addresses[i]), "slot 0 holds the word that is revealed");
    zk.prove_zero(value - constant(zk, claimed[i]) - (rest * Field40(std::uint64_t{1} << shown)),
                  "the revealed output is in memory");
  }
}

// The whole circuit of a proof. Its shape depends on the statement and `revealed` alone.
void evaluate(auto& zk, const Instance& instance, const Bytes& revealed, auto&& report_progress) {
  const Cycle cycles = *instance.statement.cycles;
  Rom rom(zk, instance.rom);
  Processor processor(zk, instance);

  for (Cycle done = 0; done <= cycles;) {
    for (const RomRow& instruction :
         rom.fetch(zk, std::min<Cycle>(rom.batch_size(), cycles + 1 - done))) {
      if (done % kProgressPeriod == 0) report_progress(done);
      if (done++ == cycles) {
        check_ending(zk, instance.statement, processor.pc.label, instruction);
        break;
      }
      zk.advise([](auto& advisor) { advisor.start_cycle(); });
      processor.cycle(zk, instruction);
    }
  }
  check_revealed(zk, instance, processor.memory, revealed);
}

}  // namespace zkm::bubble
