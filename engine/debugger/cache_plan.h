#pragma once

#include <optional>
#include <vector>

#include "cache/planner.h"
#include "debugger/session.h"

namespace zkm {

// The `bubble` prover's plan for a session's run, kept at the session's moment: just before the
// first cycle that works on its next instruction. It lasts until the session restarts.
class CachePlan {
 public:
  // Of core instructions. The demand of as many takes 200 MB.
  static constexpr Time kMaxSteps = 1U << 23;

  // The planner at one cycle, with what only the view counts.
  struct Position {
    Planner planner;
    std::uint64_t memory_accesses = 0;
    std::uint64_t memory_misses = 0;
  };

  explicit CachePlan(Session& session, Time max_steps = kMaxSteps)
      : session_(session), max_steps_(max_steps) {}
  CachePlan(const CachePlan&) = delete;
  CachePlan& operator=(const CachePlan&) = delete;

  // Does a slice of work, and tells whether the plan has reached the moment. Since a plan depends
  // on the future, that includes recording ahead. Throws InputError for a moment past the limit.
  bool catch_up();

  // These two need it to have caught up.
  [[nodiscard]] const Position& position() const { return *position_; }
  // Whether the run goes on past what the plan has seen.
  [[nodiscard]] bool provisional() const { return is_cut_short_ || !traced_.ended; }

 private:
  // How much of the run there is.
  struct Extent {
    Time time = 0;
    bool ended = false;

    bool operator==(const Extent&) const = default;
  };

  void trace(Extent extent);
  [[nodiscard]] std::size_t step_at(Time time) const;
  void plan_cycle();

  Session& session_;
  Time max_steps_;

  Extent traced_;
  bool is_cut_short_ = false;
  Demand demand_;
  std::vector<std::uint32_t> first_steps_;  // By Time: where that instruction's lowering starts.

  std::optional<Position> position_;
  std::size_t checkpoint_interval_ = 0;  // In steps.
  std::vector<Position> checkpoints_;
};

// The moment at which the run on `inputs` stands once it has had `cycle` cycles. Nothing if that is
// past what a CachePlan covers.
std::optional<Time> time_at_cycle(const Statement& statement, std::span<const Word> inputs,
                                  Cycle cycle);

}  // namespace zkm
