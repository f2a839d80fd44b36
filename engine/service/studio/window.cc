#include "service/studio/window.h"

#include <utility>

#include "rpc/rpc.h"
#include "service/job_queue.h"
#include "service/party/process.h"
#include "service/studio/building.h"
#include "service/studio/catalogue.h"
#include "service/studio/drafts.h"
#include "service/studio/linking.h"

namespace zkm {
namespace {

class Window {
 public:
  Window(ControlSocket& control, Workspace workspace)
      : control_(control), workspace_(std::move(workspace)) {}
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window() { unlink_oracles(); }

  void receive(const Bytes& message) {
    auto call = rpc::decode_call<messages::StudioRequests>(message);
    try {
      if (call.fault) std::rethrow_exception(call.fault);
      std::visit([&](auto& request) { dispatch(call.id, std::move(request)); }, call.request);
    } catch (const std::exception&) {
      control_.send(rpc::encode_reply(call.id, []() -> messages::AnyResult { throw; }));
    }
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

  void handle(messages::UnlinkOraclesRequest) { unlink_oracles(); }

 private:
  template <class Request>
  void dispatch(messages::Count id, Request request) {
    control_.send(rpc::answer(
        rpc::Call<std::variant<Request>>{.id = id, .request = std::move(request)}, *this));
  }

  // A save or a cancelled proof should not have to wait for the compiler, or for an oracle.
  void dispatch(messages::Count id, messages::BuildRequest request) {
    defer(builds_, id, [workspace = workspace_, params = std::move(request)]() mutable {
      return build(workspace, std::move(params));
    });
  }
  void dispatch(messages::Count id, messages::LinkOraclesRequest request) {
    unlink_oracles();
    oracles_ = std::make_shared<OracleHost>();
    defer(oracle_calls_, id,
          [host = oracles_, workspace = workspace_, params = std::move(request)]() mutable {
            return link_oracles(*host, workspace, std::move(params));
          });
  }
  void dispatch(messages::Count id, messages::AskOraclesRequest request) {
    if (!oracles_) throw InputError("the studio has lost this run's oracles; run again");
    defer(oracle_calls_, id,
          [host = oracles_, params = std::move(request)] { return ask_oracles(*host, params); });
  }

  void defer(JobQueue& queue, messages::Count id, std::function<messages::AnyResult()> work) {
    queue.add([&control = control_, id, job = std::move(work)] {
      control.send(rpc::encode_reply(id, job));
    });
  }

  void unlink_oracles() {
    if (oracles_) std::exchange(oracles_, nullptr)->hang_up();
  }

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
  JobQueue oracle_calls_;
  std::shared_ptr<OracleHost> oracles_;
  std::optional<Parties> parties_;  // After `builds_`, so that they end without waiting for one.
  messages::Count parties_id_ = 0;
};

}  // namespace

void serve_window(ControlSocket& control, Workspace workspace) {
  Window window(control, std::move(workspace));
  while (const auto message = control.receive()) window.receive(*message);
}

}  // namespace zkm
