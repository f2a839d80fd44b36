#pragma once

#include <vector>

#include "machine/machine.h"

namespace zkm {

// Evenly spaced snapshots of a run, from which any moment is a short replay away. They thin out as
// the run grows, so that their memory stays bounded.
class Checkpoints {
 public:
  explicit Checkpoints(Machine& at_start) { take(at_start); }

  [[nodiscard]] Time next_due() const { return interval_ * taken_.size(); }
  // `machine` stands at `next_due()`.
  void take(Machine& machine);

  [[nodiscard]] const Machine::Snapshot& at_or_before(Time time) const;

 private:
  struct Checkpoint {
    Machine::Snapshot snapshot;
    std::size_t own_pages;  // At most this many are not shared with the one before.
  };

  void thin_out();
  [[nodiscard]] static std::size_t size_in_bytes(const Checkpoint& checkpoint);

  std::vector<Checkpoint> taken_;
  Time interval_ = 1U << 17;
  std::size_t bytes_ = 0;
  std::size_t pages_counted_ = 0;
};

}  // namespace zkm
