#pragma once

#include <optional>
#include <string>
#include <vector>

#include "machine/debug_info.h"
#include "machine/image.h"

namespace zkm {

// A line of one of the user's own files.
struct Location {
  std::string path;
  std::uint32_t line = 0;

  bool operator==(const Location&) const = default;
};

// What stepping needs to know about each instruction, laid out to be read at full speed.
class SiteMap {
 public:
  enum class Flow : std::uint8_t {
    kOther,
    kCall,
    kTailCall,  // A jump straight to the start of another function.
    kReturn,    // As compiled code makes it, and longjmp too.
    kIndirectJump,
  };

  struct Site {
    SourceLine line;  // Line 0 outside the user's files.
    Flow flow = Flow::kOther;
    bool starts_function = false;

    [[nodiscard]] bool is_users() const { return line.line != 0; }
  };

  SiteMap(const Image& image, DebugInfo debug);

  // Also for the index past the last instruction, where a run may end.
  const Site& operator[](CodeIndex index) const { return sites_[index]; }
  [[nodiscard]] std::size_t size() const { return sites_.size(); }
  [[nodiscard]] bool has_user_code() const { return has_user_code_; }
  [[nodiscard]] const DebugInfo& debug() const { return debug_; }

  [[nodiscard]] std::optional<Location> location(std::optional<CodeIndex> index) const;
  // The first line with code from `location` on, within its file.
  [[nodiscard]] std::optional<SourceLine> next_line_with_code(const Location& location) const;

  // The last code symbol at or before `address`.
  [[nodiscard]] std::optional<std::string> code_symbol(Address address) const;
  // Such as "board" or "board+8".
  [[nodiscard]] std::optional<std::string> data_symbol(Address address) const;

 private:
  DebugInfo debug_;
  std::vector<Site> sites_;
  bool has_user_code_ = false;
};

}  // namespace zkm
