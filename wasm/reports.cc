#include "reports.h"

#include <utility>

#include "assembler/directives.h"
#include "assembler/disassembler.h"
#include "debugger/inspection.h"
#include "machine/oracle_table.h"
#include "rpc/conversions.h"

namespace zkm {
namespace {

constexpr std::size_t kMaxAnswerWordsShown = 64;

std::optional<messages::Location> to_message(const std::optional<Location>& location) {
  if (!location) return std::nullopt;
  return messages::Location{location->path, location->line};
}

messages::RunState to_message(RunState state) {
  switch (state) {
    case RunState::kRunning:
    case RunState::kWaitingForOracle:
      return messages::RunState::kRunning;
    case RunState::kPaused:
      return messages::RunState::kPaused;
    case RunState::kAtBreakpoint:
      return messages::RunState::kAtBreakpoint;
    case RunState::kWaitingForStdin:
      return messages::RunState::kWaitingForStdin;
    case RunState::kWaitingForTape:
      return messages::RunState::kWaitingForTape;
    case RunState::kEnded:
      return messages::RunState::kEnded;
  }
  std::unreachable();
}

}  // namespace

messages::Language report_language() {
  messages::Language language{.register_count = kRegisterCount};
  for (const OpInfo& op : instruction_table()) {
    auto& instruction = language.instructions.emplace_back(messages::InstructionInfo{
        .mnemonic{op.mnemonic}, .meaning{op.meaning}, .core = is_core(op.op)});
    for (const OperandInfo& operand : op.operands) instruction.operands.emplace_back(operand.name);
  }
  for (const auto& [name, operands, meaning] : directive_table()) {
    language.directives.push_back({.name{name}, .operands{operands}, .meaning{meaning}});
  }
  for (const auto& [id, name, argument_count, meaning] : oracle_table()) {
    language.oracles.push_back({.id = std::to_underlying(id),
                                .name{name},
                                .argument_count = argument_count,
                                .meaning{meaning}});
  }
  return language;
}

messages::LoadedProgram report_program(const Session& session) {
  const AddressSpace& space = session.timeline().machine().space();
  messages::LoadedProgram program{.stride = space.stride()};
  for (const AddressSpace::Region& region : space.regions()) {
    const bool is_stack = region.first >= space.main_end();
    program.regions.push_back({is_stack ? "stack" : "data", region.first, region.words});
  }
  for (const auto& [name, address, size] : session.site_map().debug().data_symbols) {
    program.symbols.push_back({name, address, size});
  }
  return program;
}

std::vector<messages::Origin> report_origins(const Session& session) {
  const SiteMap& map = session.site_map();
  std::vector<messages::Origin> origins;
  for (CodeIndex index = 0; index < map.size(); ++index) {
    if (index > 0 && map[index].is_users() && map[index].line == map[index - 1].line) {
      origins.back().last = index;
    } else if (const auto location = to_message(map.location(index))) {
      origins.push_back({index, index, *location});
    }
  }
  return origins;
}

messages::Explanation report_explanation(const Explanation& explanation) {
  messages::Explanation message{.description = explanation.description,
                                .location = to_message(explanation.location)};
  for (const auto& [function, location, in_library, folded] : explanation.backtrace) {
    message.backtrace.push_back({function, to_message(location), in_library, folded});
  }
  for (const auto& [text, location] : explanation.notes) {
    message.notes.push_back({text, to_message(location)});
  }
  return message;
}

messages::Moment report_moment(Session& session) {
  const Timeline& timeline = session.timeline();
  const SiteMap& map = session.site_map();
  const Machine& machine = timeline.machine();
  const CodeIndex site = timeline.trail().site();
  const CodeMap::Entry& entry = machine.code_map().entries()[site];
  const bool is_past_code = site == machine.image().code.size();

  messages::Moment moment{
      .state = to_message(session.state()),
      .time = timeline.time(),
      .recorded_time = timeline.visited(),
      .instruction = site,
      .instruction_text = is_past_code ? "" : to_string(entry.instruction),
      .address = entry.group,
      .symbol = map.code_symbol(entry.group),
      .location = to_message(map.location(timeline.trail().user_site())),
      .in_library = map.has_user_code() && !map[site].is_users() && !is_past_code,
      .registers{machine.state.registers.begin(), machine.state.registers.end()},
      .output_bytes = output_size(session),
      .oracle_calls = oracle_calls_so_far(session),
      .recorded_oracle_calls = timeline.oracle_callers().size()};
  if (const auto& ending = session.ending()) {
    moment.ending = {.outcome = rpc::named<messages::Outcome>(to_string(ending->outcome)),
                     .explanation = report_explanation(*ending),
                     .accepted = ending->accepted,
                     .requirement{describe_requirement(session.statement())}};
  }
  return moment;
}

std::vector<messages::OracleCall> report_oracle_calls(const Session& session, messages::Count first,
                                                      Word count) {
  std::vector<messages::OracleCall> calls;
  const std::size_t visited = session.timeline().oracle_callers().size();
  for (auto index = first; index < visited && calls.size() < count; ++index) {
    OracleCallReport call = report_oracle_call(session, index);
    const auto shown = call.answer.first(std::min(call.answer.size(), kMaxAnswerWordsShown));
    calls.push_back({.index = index,
                     .time = call.time,
                     .location = to_message(call.location),
                     .name = std::move(call.name),
                     .arguments{call.arguments.begin(), call.arguments.end()},
                     .answer{shown.begin(), shown.end()},
                     .answer_words = call.answer.size()});
  }
  return calls;
}

}  // namespace zkm
