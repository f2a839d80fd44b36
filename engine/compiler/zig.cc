#include "compiler/zig.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstring>
#include <format>

#include "machine/error.h"
#include "toolchain.h"

namespace zkm {
namespace {

constexpr rlim_t kMaxCpuSeconds = 600;
constexpr int kCouldNotStart = 127;

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

// Other threads may hold locks, so between fork and exec there are only system calls.
[[noreturn]] void become(char* const* arguments, char* const* environment, const char* folder,
                         const char* log) {
  const rlimit cpu{kMaxCpuSeconds, kMaxCpuSeconds};
  setrlimit(RLIMIT_CPU, &cpu);
  const int output = open(log, O_WRONLY | O_CREAT | O_TRUNC, 0600);
  if (dup2(output, STDOUT_FILENO) >= 0 && dup2(output, STDERR_FILENO) >= 0 &&
      dup2(open("/dev/null", O_RDONLY), STDIN_FILENO) >= 0 && chdir(folder) == 0) {
    execve(arguments[0], arguments, environment);
  }
  _exit(kCouldNotStart);
}

}  // namespace

ToolResult run_zig(std::vector<std::string> arguments, const std::filesystem::path& folder,
                   const ScratchFolder& scratch) {
  arguments.insert(arguments.begin(), toolchain::kZig);
  std::vector<std::string> environment{
      std::format("ZIG_GLOBAL_CACHE_DIR={}", toolchain::kZigCache),
      std::format("ZIG_LOCAL_CACHE_DIR={}", (scratch.path() / "cache").string()),
      "SOURCE_DATE_EPOCH=0",  // For __DATE__ and __TIME__.
  };
  const std::vector<char*> argument_pointers = pointers_to(arguments);
  const std::vector<char*> environment_pointers = pointers_to(environment);
  static std::atomic<unsigned> runs = 0;
  const std::filesystem::path log = scratch.path() / std::format("{}.log", runs++);

  const pid_t child = fork();
  if (child == 0)
    become(argument_pointers.data(), environment_pointers.data(), folder.c_str(), log.c_str());
  if (child < 0)
    throw InputError(std::format("cannot start the C compiler: {}", std::strerror(errno)));
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }

  if (WIFSIGNALED(status)) {
    throw InputError(std::format("the C compiler stopped early: {}", strsignal(WTERMSIG(status))));
  }
  if (WEXITSTATUS(status) == kCouldNotStart) {
    throw InputError(std::format("cannot start the C compiler {}; `npm run build` installs it",
                                 toolchain::kZig));
  }
  return {WEXITSTATUS(status) == 0, file_content(log)};
}

}  // namespace zkm
