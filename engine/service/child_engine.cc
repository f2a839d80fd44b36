#include "service/child_engine.h"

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

// Returns a socket whose other end is the child's standard streams.
int spawn(std::vector<std::string> arguments) {
  const auto fail = [](int error) {
    throw std::system_error(error, std::generic_category(), "cannot start another zkm process");
  };
  std::string program = executable_path();
  std::vector<char*> pointers{program.data()};
  for (std::string& argument : arguments) pointers.push_back(argument.data());
  pointers.push_back(nullptr);

  // A child that inherited another's lifeline would keep that one alive.
  static std::mutex spawning;
  const std::scoped_lock lock(spawning);
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) fail(errno);
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  const auto [ours, theirs] = ends;

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_adddup2(&actions, theirs, stream);
  }
  pid_t child = 0;
  const int error =
      posix_spawn(&child, program.c_str(), &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(theirs);
  if (error != 0) {
    close(ours);
    fail(error);
  }
  std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  return ours;
}

}  // namespace

ChildEngine::ChildEngine(std::vector<std::string> arguments)
    : lifeline_(fdopen(spawn(std::move(arguments)), "r"), std::fclose) {}

// A child that has ended shows in the next `receive_line`.
void ChildEngine::send_line(const std::string& line) {
  const std::string text = line + '\n';
  send(fileno(lifeline_.get()), text.data(), text.size(), MSG_NOSIGNAL);
}

void ChildEngine::hang_up() { shutdown(fileno(lifeline_.get()), SHUT_RDWR); }

std::optional<std::string> ChildEngine::receive_line() {
  std::string line;
  for (int c = 0; (c = std::fgetc(lifeline_.get())) != '\n'; line += static_cast<char>(c)) {
    if (c == EOF) return std::nullopt;
  }
  return line;
}

}  // namespace zkm
