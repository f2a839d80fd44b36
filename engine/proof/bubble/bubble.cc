#include "proof/bubble/bubble.h"

#include <bit>
#include <format>

#include "assembler/lowering.h"
#include "machine/error.h"
#include "proof/bubble/circuit.h"
#include "proof/bubble/parties.h"
#include "proof/bubble/plain_backend.h"

namespace zkm::bubble {
namespace {

class BubbleProof : public PreparedProof {
 public:
  BubbleProof(const Statement& statement, std::span<const Word> inputs,
              const ProgressListener& progress)
      : instance_(statement) {
    const Plan plan = plan_run(instance_, inputs, progress);
    if (!is_accepted(plan.ending, instance_.statement)) {
      throw InputError(std::format("there is nothing to prove: {}, and it had to {}",
                                   describe(plan.ending, {}), describe_requirement(statement)));
    }
    instance_.statement.cycles = plan.cycles();
    revealed_ = plan.revealed;
    figures_ = plan.figures;

    PlainBackend plain(Advisor(instance_, plan));
    evaluate(plain, instance_, revealed_,
             [&](Cycle done) { progress(Phase::kPlanning, done, plan.cycles()); });
    if (!plain.failed.empty()) {
      throw std::logic_error(
          std::format("the emulator accepts a run that fails the constraint '{}'", plain.failed));
    }
    choices_ = std::move(plain.choices);
  }

  [[nodiscard]] Cycle cycles() const override { return *instance_.statement.cycles; }
  [[nodiscard]] RunFigures figures() const override { return figures_; }
  [[nodiscard]] const Bytes& revealed() const override { return revealed_; }

  void prove(Channel& verifier, const ProgressListener& progress) override {
    run_prover(instance_, revealed_, choices_, verifier, progress);
  }

 private:
  Instance instance_;
  Bytes revealed_;
  RunFigures figures_;
  BitQueue choices_;
};

}  // namespace

Cycle BubbleProtocol::max_cycles() const { return kMaxCycles; }

// Forging any share is guessing Δ, and with one digest for all checks the prover has one guess.
unsigned BubbleProtocol::soundness_bits(const Statement& /*statement*/) const {
  return std::bit_width(Field40::kModulus - 1) - 1;
}

Program BubbleProtocol::proved_program(const Program& program) const { return lower(program); }

Cycle BubbleProtocol::cycles_needed(const Statement& statement,
                                    std::span<const Word> inputs) const {
  Instance unbounded(statement);
  unbounded.statement.cycles.reset();
  return plan_run(unbounded, inputs, [](Phase, Cycle, Cycle) {}).cycles();
}

std::unique_ptr<PreparedProof> BubbleProtocol::prepare(const Statement& statement,
                                                       std::span<const Word> inputs,
                                                       const ProgressListener& progress) const {
  check_cycle_bound(statement);
  return std::make_unique<BubbleProof>(statement, inputs, progress);
}

bool BubbleProtocol::verify(const Statement& statement, const Bytes& revealed, Channel& prover,
                            const ProgressListener& progress) const {
  check_cycle_bound(statement);
  return run_verifier(Instance(statement), revealed, prover, progress);
}

}  // namespace zkm::bubble
