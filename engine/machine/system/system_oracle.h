#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "machine/console.h"
#include "machine/machine.h"

namespace zkm {

// The outside world of a compiled C program: streams, arguments, files, the clock and randomness.
// The system-call layer in engine/guest asks it, and believes no answer unchecked.
class SystemOracle {
 public:
  SystemOracle(std::vector<std::string> arguments, std::map<std::string, Bytes> files);
  SystemOracle(SystemOracle&&) noexcept;
  SystemOracle& operator=(SystemOracle&&) noexcept;
  ~SystemOracle();

  // The answer to the call whose number is in r17, with its arguments from r10 on. Nothing when it
  // has to wait for standard input: then it has had no effect, and can be asked again.
  std::optional<std::vector<Word>> answer(const Machine& machine, Console& console);

  // Every file as it is now, in the form of Witness::files.
  [[nodiscard]] std::map<std::string, Bytes> files() const;

 private:
  struct World;
  std::unique_ptr<World> world_;
};

// Such as "read(0, 1024)". `arguments` are the registers from r10 on; it looks at up to five.
std::string describe_system_call(Word number, std::span<const Word> arguments);

}  // namespace zkm
