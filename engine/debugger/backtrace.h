#pragma once

#include <string>
#include <vector>

#include "debugger/trail.h"
#include "machine/code_map.h"

namespace zkm {

struct Frame {
  std::string function;
  std::optional<Location> location;  // In a library too, if that has debug information.
  bool in_library = false;
  // What is left out between this frame and the next: "4,000 more of f".
  std::string folded;
};

// The functions that are open at the trail's moment, inlined or not, from the innermost outwards.
// It leaves out the system-call layer, and the start-up code that leads to the user's.
std::vector<Frame> backtrace(const Trail& trail, const SiteMap& map, const CodeMap& code);

}  // namespace zkm
