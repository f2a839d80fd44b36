#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace zkm::zkasm {

// "did you mean X?" for the candidate that `typed` is a likely slip for, or else `otherwise`.
std::string suggest(std::string_view typed, const std::vector<std::string_view>& candidates,
                    std::string_view otherwise);

}  // namespace zkm::zkasm
