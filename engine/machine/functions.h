#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "machine/debug_info.h"

namespace zkm {

// The code addresses of the functions with this name and of each inlined copy of one, without what
// is inlined into them; ascending and merged. The user's own function hides a library's of the same
// name. A label's code runs up to the next label. Empty if there is no such name.
std::vector<Range> code_of_function(const DebugInfo& debug, const Image& image,
                                    std::string_view name);

// The function or label whose code holds `address`, whatever is inlined there; null if none does.
const Symbol* symbol_at(const DebugInfo& debug, Address address);

// The names of the system-call layer's functions start with this.
inline constexpr std::string_view kLayerPrefix = "__zkm_";
inline bool is_layers(const Symbol& function) { return function.name.starts_with(kLayerPrefix); }

// The calls that are inlined at `address`, the outermost first.
std::vector<const InlinedCall*> inlined_calls_at(const DebugInfo& debug, Address address);

// The name of the innermost function at `address`, inlined or not. Empty if there is none.
std::string function_at(const DebugInfo& debug, Address address);

}  // namespace zkm
