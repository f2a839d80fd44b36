#include "service/party.h"

#include <atomic>
#include <cstdlib>
#include <iostream>

#include "rpc/rpc.h"
#include "service/job_queue.h"
#include "service/lifeline.h"
#include "service/party/handlers.h"

namespace zkm {
namespace {

// The proof runs on another thread, so that this one sees the socket close. A party keeps nothing,
// so to end the process is the quickest way to cancel, and it works in every phase.
template <class Requests, class Handler>
[[noreturn]] void serve(ControlSocket& control) {
  Handler handler(control);
  JobQueue jobs;
  while (auto message = control.receive()) {
    jobs.add([&, request = std::move(*message)] {
      control.send(rpc::answer(rpc::decode_call<Requests>(request), handler));
    });
  }
  std::_Exit(EXIT_SUCCESS);
}

}  // namespace

void serve_party(Role role) {
  std::string app_origin;
  std::getline(std::cin, app_origin);
  exit_with_stdin();

  Server server({.app_origin = app_origin});
  const AccessPolicy& access = server.access();
  std::cout << "ws://" << access.authority() << "/control?" << access.credential() << '\n'
            << std::flush;

  std::atomic_flag taken;
  server.run([&](ControlSocket& control) {
    if (taken.test_and_set()) return;
    if (role == Role::kProver) serve<messages::ProverRequests, ProverHandler>(control);
    serve<messages::VerifierRequests, VerifierHandler>(control);
  });
}

}  // namespace zkm
