#include "debugger/inspection.h"

#include "machine/oracle_table.h"

namespace zkm {

std::vector<MemoryWord> read_memory(const Session& session, Address address, Word count) {
  const Machine& machine = session.timeline().machine();
  const Word stride = machine.space().stride();
  std::vector<MemoryWord> words;
  for (address -= address % stride; words.size() < count; address += stride) {
    const auto value = machine.load(address);
    if (!value) break;
    words.push_back({address, *value, session.site_map().data_symbol(address)});
  }
  return words;
}

std::size_t output_size(Session& session) {
  const Console& console = session.timeline().recording().console();
  // The call at which a run waits or ends may have written already: a prompt, or too much.
  const RunState state = session.state();
  if (state == RunState::kEnded || state == RunState::kWaitingForStdin ||
      state == RunState::kWaitingForTape) {
    return console.output().size();
  }
  const auto& writes = console.writes();
  const auto later =
      std::ranges::lower_bound(writes, session.timeline().time(), {}, &Console::Write::time);
  return later == writes.begin() ? 0 : std::prev(later)->end;
}

std::vector<OutputPiece> read_output(Session& session, std::size_t from, std::size_t most) {
  const Console& console = session.timeline().recording().console();
  const std::size_t size = output_size(session);
  if (from >= size) return {};
  const std::size_t end = from + std::min(most, size - from);

  std::vector<OutputPiece> pieces;
  std::size_t start = from;
  for (auto write = std::ranges::upper_bound(console.writes(), from, {}, &Console::Write::end);
       start < end; ++write) {
    if (write->end < end && std::next(write)->stream == write->stream) continue;
    const std::size_t stop = std::min(write->end, end);
    pieces.push_back({write->stream, std::span(console.output()).subspan(start, stop - start)});
    start = stop;
  }
  return pieces;
}

std::size_t oracle_calls_so_far(const Session& session) {
  const Timeline& timeline = session.timeline();
  const auto& calls = timeline.recording().oracle_log().calls;
  return std::ranges::lower_bound(calls, timeline.time(), {}, &OracleCall::time) - calls.begin();
}

OracleCallReport report_oracle_call(const Session& session, std::size_t index) {
  const Timeline& timeline = session.timeline();
  const OracleLog& log = timeline.recording().oracle_log();
  const OracleCall& call = log.calls[index];
  OracleCallReport report{.time = call.time,
                          .location = session.site_map().location(timeline.oracle_callers()[index]),
                          .answer = log.answer(index)};

  const OracleInfo* oracle = find_oracle(call.id);
  const OracleLabel& label = log.labels[call.label];
  if (is_linked_oracle(call.id)) {
    report.name = label.name;
    report.arguments =
        std::span(call.arguments)
            .first(std::min<std::size_t>(label.argument_count, call.arguments.size()));
  } else if (oracle == nullptr) {
    report.name = "oracle " + std::to_string(call.id);
  } else if (oracle->id == Oracle::kSystem) {
    report.name = describe_system_call(call.system_call, call.arguments);
  } else if (oracle->id == Oracle::kMark) {
    report.name = "mark(\"" + label.name + "\")";
  } else {
    report.name = oracle->name;
    report.arguments = std::span(call.arguments).first(oracle->argument_count);
  }
  return report;
}

}  // namespace zkm
