#pragma once

#include <stdexcept>

namespace zkm {

// Something that the user gave us cannot be used. The message names the cause and the likely fix.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace zkm
