#include <poll.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <deque>
#include <thread>

#include "machine/interpreter.h"
#include "machine/oracle_table.h"
#include "machine/statement_fields.h"
#include "service/oracles/host.h"
#include "service/oracles/procedures.h"

namespace zkm {
namespace {

// A question costs a round trip, in the IDE through the browser, so the run goes on past it.
constexpr Time kLookAhead = 1U << 16;

// The parent, whose stream the libraries may print into but not read from.
class Parent {
 public:
  Parent() : input_(fdopen(dup(STDIN_FILENO), "r")), output_(fdopen(dup(STDOUT_FILENO), "w")) {
    if (std::freopen("/dev/null", "r", stdin) == nullptr) std::_Exit(EXIT_FAILURE);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    // Even in the middle of a procedure that never returns.
    std::thread([socket = pollfd{.fd = fileno(input_), .events = POLLHUP}]() mutable {
      while (poll(&socket, 1, -1) < 0) {
      }
      std::_Exit(EXIT_SUCCESS);
    }).detach();
  }

  template <class Message>
  Message receive() {
    const ssize_t length = getline(&line_, &capacity_, input_);
    if (length <= 0) std::_Exit(EXIT_SUCCESS);
    return from_line<Message>({line_, static_cast<std::size_t>(length - 1)});
  }

  void send(const auto& message) const {
    const std::string line = marker + to_line(message) + '\n';
    std::fwrite(line.data(), 1, line.size(), output_);
    std::fflush(output_);
  }

  std::string marker;

 private:
  std::FILE* input_;
  std::FILE* output_;
  char* line_ = nullptr;
  std::size_t capacity_ = 0;
};

// The Environment from a question on. It declines whatever only the recording could know.
struct LookAhead {
  const Procedures& procedures;
  const Parent& parent;
  std::deque<Word> pending;

  bool call_oracle(Machine& machine, Word id) {
    if (!procedures.has(id)) return Oracle{id} == Oracle::kMark;
    const std::optional answer = procedures.call(id, machine);
    parent.send(answer);
    pending.insert(pending.end(), answer->words.begin(), answer->words.end());
    return !answer->failure;
  }

  std::optional<Word> take_input(Machine& /*machine*/) {
    if (pending.empty()) return std::nullopt;
    const Word word = pending.front();
    pending.pop_front();
    return word;
  }
};

}  // namespace

void serve_oracle_host() {
  Parent parent;
  const auto linking = parent.receive<Linking>();
  parent.marker = linking.marker;
  Machine machine(decode_settings(linking.settings, decode_program(linking.program).image));

  Procedures procedures;
  try {
    for (const LibraryFile& library : linking.libraries) procedures.load(library);
    parent.send(procedures.registry());
  } catch (const InputError& error) {
    parent.send(Registry{.failure = error.what()});
  }

  for (std::vector<Word> inputs;;) {
    const auto question = parent.receive<OracleQuestion>();
    inputs.insert(inputs.end(), question.inputs.begin(), question.inputs.end());
    run(machine, Replay{inputs}, question.time);
    run(machine, LookAhead{procedures, parent, {question.pending.begin(), question.pending.end()}},
        question.time + kLookAhead);
    parent.send(std::optional<OracleAnswer>());
  }
}

}  // namespace zkm
