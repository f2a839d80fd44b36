#pragma once

#include <cstdint>

namespace zkm {

enum class Role : std::uint8_t { kProver, kVerifier };

// `zkm party prover|verifier`, which only the studio starts. Reads the app's origin from standard
// input, prints the address of its control socket, and serves one proof. The process ends, in any
// phase, when that socket closes or standard input does.
[[noreturn]] void serve_party(Role role);

}  // namespace zkm
