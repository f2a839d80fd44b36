#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace zkm {

// Another process of this program. Its standard streams are one socket, which no other user can
// look into; a child that calls `exit_with_stdin` ends when this object does, or this process.
class ChildEngine {
 public:
  explicit ChildEngine(std::vector<std::string> arguments);

  void send_line(const std::string& line);
  // Without its line end. Nothing once the child has ended.
  std::optional<std::string> receive_line();
  // Ends the child as destruction would. Another thread may be sending or receiving meanwhile.
  void hang_up();

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> lifeline_;
};

}  // namespace zkm
