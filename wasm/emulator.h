#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <span>

#include "debugger/cache_plan.h"
#include "rpc/rpc.h"

namespace zkm {

// Serves the emulator's requests. Those that take long are only begun; `work` carries them out.
class Emulator {
 public:
  explicit Emulator(std::function<void(const Bytes&)> send) : send_(std::move(send)) {}

  void receive(std::span<const std::uint8_t> message);
  // A millisecond or so of it. False when there is none left.
  bool work();

  static messages::Language handle(messages::LanguageRequest);
  static messages::Assembly handle(const messages::AssembleRequest& request);

  messages::LoadedProgram handle(messages::LoadRequest request);
  messages::Listing handle(messages::DisassembleRequest);
  std::vector<messages::PlacedBreakpoint> handle(const messages::SetBreakpointsRequest& request);

  void handle(messages::MoveRequest request);
  void handle(messages::GoToRequest request);
  void handle(messages::PauseRequest);
  void handle(messages::RestartRequest);

  void handle(const messages::TypeRequest& request);
  void handle(messages::CloseInputRequest request);
  void handle(const messages::AnswerOraclesRequest& request);
  messages::Witness handle(messages::WitnessRequest);
  Bytes handle(messages::RecordedInputsRequest);
  messages::Explanation handle(messages::GoToOverrunRequest request);

  std::vector<messages::MemoryWord> handle(messages::MemoryRequest request);
  std::vector<messages::Output> handle(messages::OutputRequest request);
  std::vector<messages::OracleCall> handle(messages::OracleCallsRequest request);
  messages::CacheView handle(messages::CacheViewRequest request);

 private:
  Session& session();
  void announce();
  void begin_run();
  void plan_cache();

  std::function<void(const Bytes&)> send_;
  std::optional<Session> session_;
  messages::Count run_ = 0;
  bool has_asked_oracles_ = false;
  std::optional<CachePlan> cache_plan_;
  std::vector<rpc::Call<messages::EmulatorRequests>> waiting_for_plan_;
  std::chrono::steady_clock::time_point announced_;
};

}  // namespace zkm
