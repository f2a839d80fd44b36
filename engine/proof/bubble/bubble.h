#pragma once

#include "proof/protocol.h"

namespace zkm::bubble {

// The protocol of Heath, Yang, Devecsery and Kolesnikov (IEEE S&P 2021).
class BubbleProtocol : public Protocol {
 public:
  [[nodiscard]] std::string_view name() const override { return "bubble"; }
  [[nodiscard]] Cycle max_cycles() const override;
  [[nodiscard]] unsigned soundness_bits(const Statement& statement) const override;
  [[nodiscard]] Program proved_program(const Program& program) const override;

  [[nodiscard]] Cycle cycles_needed(const Statement& statement,
                                    std::span<const Word> inputs) const override;
  [[nodiscard]] std::unique_ptr<PreparedProof> prepare(
      const Statement& statement, std::span<const Word> inputs,
      const ProgressListener& progress) const override;
  [[nodiscard]] bool verify(const Statement& statement, const Bytes& revealed, Channel& prover,
                            const ProgressListener& progress) const override;
};

}  // namespace zkm::bubble
