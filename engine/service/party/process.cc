#include "service/party/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <mutex>
#include <system_error>
#include <thread>

#include "service/installation.h"

extern char** environ;

namespace zkm {
namespace {

// Returns a socket whose other end is the child's standard input and output.
int spawn(std::string role) {
  std::string program = executable_path();
  std::string command = "party";
  const std::array<char*, 4> arguments{program.data(), command.data(), role.data(), nullptr};

  // A party that inherited another's lifeline would keep that one alive.
  static std::mutex spawning;
  const std::scoped_lock lock(spawning);
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot start the " + role);
  }
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  const auto [ours, theirs] = ends;

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, theirs, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, theirs, STDOUT_FILENO);
  pid_t child = 0;
  const int error =
      posix_spawn(&child, program.c_str(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(theirs);
  if (error != 0) {
    close(ours);
    throw std::system_error(error, std::generic_category(), "cannot start the " + role);
  }
  std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  return ours;
}

}  // namespace

PartyProcess::PartyProcess(Role role, const std::string& app_origin) {
  const std::string name = role == Role::kProver ? "prover" : "verifier";
  const int socket = spawn(name);
  lifeline_.reset(fdopen(socket, "r"));

  const std::string greeting = app_origin + '\n';
  std::array<char, 256> line{};
  if (!lifeline_ || send(socket, greeting.data(), greeting.size(), MSG_NOSIGNAL) < 0 ||
      std::fgets(line.data(), line.size(), lifeline_.get()) == nullptr) {
    throw std::runtime_error("the " + name + " ended as soon as it was started");
  }
  address_ = line.data();
  address_.pop_back();
}

}  // namespace zkm
