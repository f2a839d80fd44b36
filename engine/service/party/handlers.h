#pragma once

#include <memory>

#include "net/tcp.h"
#include "proof/protocol.h"
#include "rpc/messages.h"
#include "service/http/server.h"

namespace zkm {

class ProverHandler {
 public:
  explicit ProverHandler(ControlSocket& control) : control_(control) {}

  messages::Preparation handle(const messages::PrepareRequest& request);
  messages::Verdict handle(const messages::ProveRequest& request);

 private:
  ControlSocket& control_;
  Statement statement_;
  std::unique_ptr<PreparedProof> proof_;
};

// None of his requests has room for a witness.
class VerifierHandler {
 public:
  explicit VerifierHandler(ControlSocket& control) : control_(control) {}

  std::string handle(const messages::ListenRequest& request);
  messages::Verdict handle(messages::VerifyRequest);

 private:
  ControlSocket& control_;
  Statement statement_;
  std::optional<Listener> listener_;
};

}  // namespace zkm
