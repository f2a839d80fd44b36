#include "debugger/backtrace.h"

#include <algorithm>
#include <format>
#include <map>
#include <ranges>

#include "machine/functions.h"
#include "machine/text.h"

namespace zkm {
namespace {

constexpr unsigned kMaxFramesPerFunction = 2;
constexpr std::size_t kMaxFunctionsNamedInFold = 4;

Frame frame_of(std::string function, SourceLine line, const DebugInfo& debug) {
  if (line.line == 0) return {.function = std::move(function), .in_library = true};
  const DebugInfo::File& file = debug.files[line.file];
  return {.function = std::move(function),
          .location = Location{file.path, line.line},
          .in_library = file.library};
}

// One for the function that holds the instruction, after one for each call that is inlined there.
std::vector<Frame> frames_at(Trail::Place place, const SiteMap& map, const CodeMap& code) {
  const DebugInfo& debug = map.debug();
  const auto symbol_of = [&](CodeIndex at) { return symbol_at(debug, code.entries()[at].group); };
  const auto line_of = [&](CodeIndex at) {
    return at < debug.lines.size() ? debug.lines[at] : SourceLine{};
  };
  // An instruction that the compiler made for several lines has none; the run tells which it was.
  const Symbol* symbol = symbol_of(place.site);
  const bool borrows_line = line_of(place.site).line == 0 && place.user_site && symbol != nullptr &&
                            symbol_of(*place.user_site) == symbol;
  const CodeIndex site = borrows_line ? *place.user_site : place.site;
  if (symbol != nullptr && is_layers(*symbol)) return {};

  const Address address = code.entries()[site].group;
  std::vector<Frame> frames;
  SourceLine line = line_of(site);
  for (const InlinedCall* call : inlined_calls_at(debug, address) | std::views::reverse) {
    frames.push_back(frame_of(call->function, std::exchange(line, call->call), debug));
  }
  frames.push_back(
      frame_of(symbol != nullptr ? symbol->name : std::format("{:#x}", address), line, debug));
  // What a library inlines into itself is its own affair.
  if (map.has_user_code() && std::ranges::all_of(frames, &Frame::in_library))
    return {frames.back()};
  return frames;
}

// Keeps the first few frames of each function, so that any recursion folds, however irregular.
class Folder {
 public:
  void add(const Frame& frame) {
    if (++seen_[frame.function] <= kMaxFramesPerFunction) {
      close_fold();
      frames_.push_back(frame);
      return;
    }
    if (folded_++ == 0) first_folded_ = frame;
    if (!std::ranges::contains(folded_functions_, frame.function)) {
      folded_functions_.push_back(frame.function);
    }
  }

  std::vector<Frame> finish() && {
    close_fold();
    return std::move(frames_);
  }

 private:
  void close_fold() {
    if (folded_ == 1) frames_.push_back(first_folded_);
    if (folded_ > 1)
      frames_.back().folded = std::format("{} more of {}", with_commas(folded_), names());
    folded_ = 0;
    folded_functions_.clear();
  }

  [[nodiscard]] std::string names() const {
    const std::size_t count = folded_functions_.size();
    if (count > kMaxFunctionsNamedInFold) return std::format("{} functions", count);
    std::string text = folded_functions_.front();
    for (std::size_t i = 1; i < count; ++i) {
      text += (i + 1 == count ? " and " : ", ") + folded_functions_[i];
    }
    return text;
  }

  std::vector<Frame> frames_;
  std::map<std::string, std::uint64_t> seen_;
  std::uint64_t folded_ = 0;
  Frame first_folded_;
  std::vector<std::string> folded_functions_;
};

}  // namespace

std::vector<Frame> backtrace(const Trail& trail, const SiteMap& map, const CodeMap& code) {
  std::map<Trail::Place, std::vector<Frame>> known;
  Folder folder;
  for (const Trail::Place& place : trail.open_places()) {
    const auto [entry, is_new] = known.try_emplace(place);
    if (is_new) entry->second = frames_at(place, map, code);
    for (const Frame& frame : entry->second) folder.add(frame);
  }

  std::vector<Frame> frames = std::move(folder).finish();
  if (std::ranges::contains(frames, false, &Frame::in_library)) {
    while (frames.back().in_library) frames.pop_back();
  }
  if (const auto forgotten = trail.depth() - trail.remembered_calls();
      forgotten > 0 && !frames.empty()) {
    std::string& folded = frames.back().folded;
    folded +=
        std::format("{}{} earlier calls", folded.empty() ? "" : ", and ", with_commas(forgotten));
  }
  return frames;
}

}  // namespace zkm
