#include "service/studio/window.h"

#include "rpc/rpc.h"
#include "service/job_queue.h"
#include "service/party/process.h"
#include "service/studio/building.h"
#include "service/studio/catalogue.h"
#include "service/studio/drafts.h"

namespace zkm {
namespace {

class Window {
 public:
  Window(ControlSocket& control, Workspace workspace)
      : control_(control), workspace_(std::move(workspace)) {}

  void receive(const Bytes& message) {
    auto call = rpc::decode_call<messages::StudioRequests>(message);
    auto* request = std::get_if<messages::BuildRequest>(&call.request);
    if (request == nullptr || call.fault) {
      control_.send(rpc::answer(std::move(call), *this));
      return;
    }
    // A save or a cancelled proof should not have to wait for the compiler.
    builds_.add([&control = control_, id = call.id, workspace = workspace_,
                 params = std::move(*request)]() mutable {
      control.send(rpc::encode_reply(id, [&] { return build(workspace, std::move(params)); }));
    });
  }

  auto handle(messages::ProjectRequest) { return workspace_.describe(); }
  auto handle(const messages::OpenProjectRequest& request) { return open(request.path); }
  auto handle(const messages::BrowseRequest& request) { return browse(request.path); }
  auto handle(messages::ExamplesRequest) { return list_examples(); }
  auto handle(const messages::OpenExampleRequest& request) {
    return open(copy_of_example(request.name));
  }

  auto handle(const messages::ReadFileRequest& request) { return workspace_.read(request.path); }
  auto handle(const messages::WriteFileRequest& request) {
    return workspace_.write(request.path, request.contents, request.version);
  }
  auto handle(const messages::DraftsRequest& request) { return list_drafts(request.project); }
  void handle(const messages::KeepDraftRequest& request) { keep_draft(request.draft); }

  auto handle(messages::BuildRequest request) { return build(workspace_, std::move(request)); }
  auto handle(messages::SaveWitnessRequest request) {
    save_witness(workspace_, std::move(request));
    return open(workspace_.folder());
  }

  messages::Parties handle(messages::StartPartiesRequest) {
    parties_.emplace(control_.origin());
    return {++parties_id_, parties_->prover.address(), parties_->verifier.address()};
  }
  void handle(messages::StopPartiesRequest request) {
    if (request.id == parties_id_) parties_.reset();
  }

 private:
  struct Parties {
    explicit Parties(const std::string& origin)
        : prover(Role::kProver, origin), verifier(Role::kVerifier, origin) {}

    PartyProcess prover;
    PartyProcess verifier;
  };

  // Keeps the old project if the new one cannot be opened.
  messages::Project open(const std::filesystem::path& program) {
    Workspace workspace(program);
    messages::Project project = workspace.describe();
    workspace_ = std::move(workspace);
    return project;
  }

  ControlSocket& control_;
  Workspace workspace_;
  JobQueue builds_;
  std::optional<Parties> parties_;  // After `builds_`, so that they end without waiting for one.
  messages::Count parties_id_ = 0;
};

}  // namespace

void serve_window(ControlSocket& control, Workspace workspace) {
  Window window(control, std::move(workspace));
  while (const auto message = control.receive()) window.receive(*message);
}

}  // namespace zkm
