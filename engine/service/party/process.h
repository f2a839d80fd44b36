#pragma once

#include <cstdio>
#include <memory>
#include <string>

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
  // The other end of its standard input and output, which no other user can look into.
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> lifeline_{nullptr, std::fclose};
  std::string address_;
};

}  // namespace zkm
