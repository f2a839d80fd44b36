#pragma once

#include <cstddef>

namespace zkm {

// Ferret runs this many independent instances side by side. In every array, entry i of lane l is
// block i * kLanes + l, so the lanes of one entry, a row, fill a cache line and an AVX-512 vector.
inline constexpr std::size_t kLanes = 4;

}  // namespace zkm
