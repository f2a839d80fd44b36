#pragma once

#include <array>
#include <optional>
#include <vector>

#include "debugger/site_map.h"

namespace zkm {

// How a run came to where it is: the calls that are open and the user's last line. It is worked
// out from the jumps alone, so it needs no frame pointer and serves zkasm as well as C.
class Trail {
 public:
  // An instruction, and the last of the user's at that moment.
  struct Place {
    CodeIndex site;
    std::optional<CodeIndex> user_site;

    auto operator<=>(const Place&) const = default;
  };

  Trail(const SiteMap& map, CodeIndex entry);

  // The run has executed one instruction, and `next` follows it.
  void advance(CodeIndex next, const std::array<Word, kRegisterCount>& registers) {
    const SiteMap::Flow flow = (*map_)[site_].flow;
    // A loop within one line. The jump from a `for` line's increment to its condition is none.
    bool starts_afresh = next <= site_ && next >= line_top_ && (*map_)[site_].is_users();
    if (flow == SiteMap::Flow::kCall) [[unlikely]] {
      enter_call(registers[kStackPointer]);
      starts_afresh = (*map_)[next].is_users();
    } else if (flow != SiteMap::Flow::kOther && leave(flow, next, registers[kStackPointer]))
        [[unlikely]] {
      starts_afresh = false;
    }
    site_ = next;
    ++time_;
    arrive(starts_afresh);
  }

  [[nodiscard]] Time time() const { return time_; }
  [[nodiscard]] CodeIndex site() const { return site_; }
  [[nodiscard]] std::uint64_t depth() const { return forgotten_calls_ + calls_.size(); }
  [[nodiscard]] std::size_t remembered_calls() const { return calls_.size(); }
  // The site and then the open calls, from the innermost outwards. Of a chain of tail calls, only
  // the first and the last are remembered.
  [[nodiscard]] std::vector<Place> open_places() const;

  // The site itself if it is the user's; within a library, the one that went there.
  [[nodiscard]] std::optional<CodeIndex> user_site() const { return user_site_; }
  // Whether one of the user's lines starts here. To come back to it from a call is no start.
  [[nodiscard]] bool starts_line() const { return starts_line_; }

 private:
  static constexpr Register kStackPointer = 2;

  struct Call {
    CodeIndex site;
    std::optional<CodeIndex> user_site;
    CodeIndex line_top;
    Word stack_pointer;
    std::optional<CodeIndex> first_tail_call, last_tail_call;  // Made by what it called.
  };

  void enter_call(Word stack_pointer);
  // Follows a jump that may leave its function. True if it is a plain return.
  bool leave(SiteMap::Flow flow, CodeIndex target, Word stack_pointer);
  // False if `target` follows no open call.
  bool return_to(CodeIndex target);

  void arrive(bool starts_afresh) {
    const SiteMap::Site& here = (*map_)[site_];
    starts_line_ = false;
    if (!here.is_users()) return;
    starts_line_ = starts_afresh || !user_site_ || (*map_)[*user_site_].line != here.line;
    user_site_ = site_;
    if (starts_line_ || site_ < line_top_) line_top_ = site_;
  }

  const SiteMap* map_;
  Time time_ = 0;
  CodeIndex site_;
  std::optional<CodeIndex> user_site_;
  CodeIndex line_top_ = 0;  // The foremost instruction that has run since its line started.
  bool starts_line_ = false;
  std::vector<Call> calls_;
  std::uint64_t forgotten_calls_ = 0;
};

}  // namespace zkm
