#include "service/party/process.h"

#include <format>
#include <stdexcept>

namespace zkm {
namespace {

const char* name_of(Role role) { return role == Role::kProver ? "prover" : "verifier"; }

}  // namespace

PartyProcess::PartyProcess(Role role, const std::string& app_origin)
    : child_(std::vector<std::string>{"party", name_of(role)}) {
  child_.send_line(app_origin);
  address_ = child_.receive_line().value_or("it ended at once");
  if (!address_.starts_with("ws://")) {
    throw std::runtime_error(std::format("cannot start the {}: {}", name_of(role), address_));
  }
}

}  // namespace zkm
