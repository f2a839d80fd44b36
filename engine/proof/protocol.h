#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "crypto/channel.h"
#include "machine/program.h"
#include "machine/statement.h"

namespace zkm {

enum class Phase : std::uint8_t {
  kPlanning,    // The prover works out her choices, before she connects.
  kConnecting,  // The parties meet and compare statements.
  kProving,
  kChecking,  // The prover checks what the verifier sent, while he waits.
};

std::string_view to_string(Phase phase);

// Hears how many of a phase's cycles are done, often. It may throw to cancel the proof.
using ProgressListener = std::function<void(Phase phase, Cycle done, Cycle total)>;

// What only the prover knows about a run under a protocol.
struct RunFigures {
  std::uint64_t instructions = 0;  // As the protocol counts them, after any lowering.
  std::uint64_t misses = 0;
  Cycle skipped = 0;
  std::uint64_t memory_swaps = 0;
};

// A run that is ready to be proved, with all the work that depends on the witness behind it.
class PreparedProof {
 public:
  virtual ~PreparedProof() = default;

  [[nodiscard]] virtual Cycle cycles() const = 0;
  [[nodiscard]] virtual RunFigures figures() const = 0;
  [[nodiscard]] virtual const Bytes& revealed() const = 0;

  virtual void prove(Channel& verifier, const ProgressListener& progress) = 0;
};

// The run ends well, but not within the statement's cycle bound.
struct CycleBoundExceeded : std::runtime_error {
  using std::runtime_error::runtime_error;
  CycleBoundExceeded(Cycle cycles, Cycle bound);

  std::optional<Cycle> needed;  // Nothing if no bound would do.
};

class Protocol {
 public:
  virtual ~Protocol() = default;

  [[nodiscard]] virtual std::string_view name() const = 0;
  [[nodiscard]] virtual Cycle max_cycles() const = 0;
  [[nodiscard]] virtual unsigned soundness_bits(const Statement& statement) const = 0;
  // The code that this protocol's processor runs for `program`.
  [[nodiscard]] virtual Program proved_program(const Program& program) const = 0;

  // Throws InputError if the statement's bound is past `max_cycles()`.
  void check_cycle_bound(const Statement& statement) const;

  // The least bound within which the run on a recording's `inputs` ends.
  [[nodiscard]] virtual Cycle cycles_needed(const Statement& statement,
                                            std::span<const Word> inputs) const = 0;

  // `inputs` are those of a recording. Throws InputError unless the statement accepts that run.
  // Without a cycle bound in the statement, takes the least that will do.
  [[nodiscard]] virtual std::unique_ptr<PreparedProof> prepare(
      const Statement& statement, std::span<const Word> inputs,
      const ProgressListener& progress) const = 0;

  // Whether the prover knows a run that the statement accepts and that reveals `revealed`.
  [[nodiscard]] virtual bool verify(const Statement& statement, const Bytes& revealed,
                                    Channel& prover, const ProgressListener& progress) const = 0;
};

// Throws InputError, listing the names, if there is none such.
const Protocol& find_protocol(std::string_view name);

}  // namespace zkm
