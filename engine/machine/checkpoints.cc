#include "machine/checkpoints.h"

#include <algorithm>

namespace zkm {
namespace {

constexpr std::size_t kMaxCheckpoints = 1024;
constexpr std::size_t kMaxBytes = 256U << 20;

}  // namespace

void Checkpoints::take(Machine& machine) {
  Machine::Snapshot snapshot = machine.snapshot();
  const std::size_t copied = machine.memory.pages_copied();
  taken_.push_back({std::move(snapshot), copied - pages_counted_});
  pages_counted_ = copied;
  bytes_ += size_in_bytes(taken_.back());
  // With an odd count, thinning keeps the newest.
  if (taken_.size() % 2 == 1 && (taken_.size() > kMaxCheckpoints || bytes_ > kMaxBytes)) thin_out();
}

void Checkpoints::thin_out() {
  bytes_ = size_in_bytes(taken_.front());
  for (std::size_t i = 2; i < taken_.size(); i += 2) {
    Checkpoint kept = std::move(taken_[i]);
    kept.own_pages =
        std::min(kept.own_pages + taken_[i - 1].own_pages, kept.snapshot.memory.size());
    bytes_ += size_in_bytes(kept);
    taken_[i / 2] = std::move(kept);
  }
  taken_.resize((taken_.size() / 2) + 1);
  interval_ *= 2;
}

std::size_t Checkpoints::size_in_bytes(const Checkpoint& checkpoint) {
  return (checkpoint.snapshot.memory.size() * sizeof(Memory::Snapshot::value_type)) +
         (checkpoint.own_pages * sizeof(Memory::Page));
}

const Machine::Snapshot& Checkpoints::at_or_before(Time time) const {
  return taken_[std::min<Time>(time / interval_, taken_.size() - 1)].snapshot;
}

}  // namespace zkm
