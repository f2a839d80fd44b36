#pragma once

#include <string>

#include "service/child_engine.h"
#include "service/party.h"

namespace zkm {

// A child that runs `serve_party`. It ends when this object does, or this process.
class PartyProcess {
 public:
  // Waits until the party listens.
  PartyProcess(Role role, const std::string& app_origin);

  // Of its control socket, with the token.
  [[nodiscard]] const std::string& address() const { return address_; }

 private:
  ChildEngine child_;
  std::string address_;
};

}  // namespace zkm
