// Runs seeded random programs on the native machine, for wasm.test.ts to repeat in WebAssembly.
// For each seed below its argument it writes four replies: the statement and witness, the next
// instruction and the registers at every moment, the final memory, and the ending.
#include <cstdio>
#include <string>

#include "debugger/explanation.h"
#include "machine/recording.h"
#include "machine/testing/random_program.h"
#include "rpc/conversions.h"
#include "rpc/rpc.h"

namespace zkm {
namespace {

// A few programs jump back for ever.
constexpr Time kLongestTrace = 400;

void put(const messages::AnyResult& result) {
  const Bytes reply = rpc::encode_reply(0, [&] { return result; });
  std::fwrite(reply.data(), 1, reply.size(), stdout);
}

void report(unsigned seed) {
  const auto [statement, tape] = testing::random_run(seed, seed % 2 == 0);
  const Witness witness{.tape = tape};
  Recording recording(statement, witness, {});
  const Machine& machine = recording.frontier();

  std::vector<Word> trace;
  const auto note_moment = [&] {
    trace.resize(machine.state.time * (1 + kRegisterCount));
    trace.push_back(machine.state.next);
    trace.insert(trace.end(), machine.state.registers.begin(), machine.state.registers.end());
  };
  for (note_moment(); !machine.state.ending && machine.state.time < kLongestTrace; note_moment()) {
    recording.extend(1);
  }
  std::vector<Word> memory(machine.space().word_count());
  for (WordIndex word = 0; word < memory.size(); ++word) memory[word] = machine.memory[word];

  put(messages::Build{.statement = rpc::to_message(statement, {*statement.image, {}}),
                      .witness = rpc::to_message(witness, true, true)});
  put(rpc::pack(trace));
  put(rpc::pack(memory));
  const SiteMap map(*statement.image, {});
  Timeline timeline(recording, map);
  put(machine.state.ending ? explain_ending(statement, timeline, Interface::kStudio).description
                           : "");
}

}  // namespace
}  // namespace zkm

int main(int /*count*/, char** arguments) {
  const auto seeds = std::stoul(arguments[1]);
  for (unsigned seed = 0; seed < seeds; ++seed) zkm::report(seed);
}
