#include <algorithm>
#include <array>
#include <format>

#include "guest/system_calls.h"
#include "machine/system/system_oracle.h"

namespace zkm {

std::string describe_system_call(Word number, std::span<const Word> arguments) {
  using namespace system;
  std::array<Word, 4> given{};
  std::ranges::copy(arguments.first(std::min(arguments.size(), given.size())), given.begin());
  const auto [a, b, c, d] = given;

  switch (number) {
    case kCallArguments:
      return "arguments()";
    case kCallRead:
      return std::format("read({}, {})", a, c);
    case kCallPrint:
    case kCallWrite:
      return std::format("write({}, {})", a, c);
    case kCallLseek:
      return std::format("lseek({}, {}, {})", a, static_cast<std::int32_t>(b), c);
    case kCallFtruncate:
      return std::format("ftruncate({}, {})", a, b);
    case kCallGetdents:
      return std::format("readdir({})", a);
    case kCallOpenat:
      return std::format("open({:#x}, {:#o}) as {}", b, c, d);
    case kCallClose:
      return std::format("close({})", a);
    case kCallDup3:
      return std::format("dup2({}, {})", a, b);
    case kCallStatx:
      return static_cast<std::int32_t>(a) < 0 ? std::format("stat({:#x})", b)
                                              : std::format("fstat({})", a);
    case kCallFaccessat:
      return std::format("access({:#x})", b);
    case kCallMkdirat:
      return std::format("mkdir({:#x})", b);
    case kCallUnlinkat:
      return std::format("remove({:#x})", b);
    case kCallRenameat:
      return std::format("rename({:#x}, {:#x})", b, d);
    case kCallClockGettime:
      return std::format("clock_gettime({})", a);
    case kCallOutOfMemory:
      return std::format("out of memory for {} bytes", a);
    case kCallGetrandom:
      return std::format("getrandom({})", b);
    default:
      return std::format("unsupported system call {}", number == kCallUnsupported ? a : number);
  }
}

}  // namespace zkm
