#include "debugger/marks.h"

#include <algorithm>
#include <map>

#include "assembler/lowering.h"
#include "machine/interpreter.h"
#include "machine/oracle_table.h"

namespace zkm {
namespace {

// A lowering runs straight through, so each instruction has one cost.
class CoreCounter : public Observer {
 public:
  explicit CoreCounter(const Image& image) {
    for (const Instruction& instruction : image.code)
      costs_.push_back(lower(instruction, 0).size());
  }

  bool proceed(CodeIndex next, Time /*time*/) {
    count_ += costs_[next];
    return true;
  }
  std::uint64_t take() { return std::exchange(count_, 0); }

 private:
  std::vector<std::uint8_t> costs_;
  std::uint64_t count_ = 0;
};

bool is_mark(const OracleCall& call) { return Oracle{call.id} == Oracle::kMark; }

}  // namespace

std::vector<MarkTotal> total_marks(const Recording& recording) {
  const OracleLog& log = recording.oracle_log();
  if (std::ranges::none_of(log.calls, is_mark)) return {};

  Machine machine = recording.frontier();
  recording.seek(machine, 0);
  CoreCounter counter(machine.image());
  const auto add_stretch = [&](MarkTotal& total, Time until) {
    ++total.count;
    total.instructions += until - machine.state.time;
    run(machine, Replay{recording.inputs()}, until, counter);
    total.core_instructions += counter.take();
  };

  std::vector<MarkTotal> totals(1);
  std::map<Word, std::size_t> by_label;
  std::size_t current = 0;
  for (const OracleCall& call : log.calls) {
    if (!is_mark(call)) continue;
    add_stretch(totals[current], call.time);
    current = by_label.try_emplace(call.label, totals.size()).first->second;
    if (current == totals.size()) totals.push_back({.name = log.labels[call.label].name});
  }
  add_stretch(totals[current], recording.frontier().state.time);
  return totals;
}

}  // namespace zkm
