#pragma once

#include <cstdint>
#include <vector>

namespace zkm {

using Word = std::uint32_t;
using Bytes = std::vector<std::uint8_t>;
using Register = std::uint8_t;

// What a program sees of a place in its memory or its code.
using Address = std::uint32_t;
// A position in Image::code. Programs never see one.
using CodeIndex = std::uint32_t;
// A moment of a run: how many of the program's own instructions have been executed.
using Time = std::uint64_t;
// A step of a protocol's processor, skipped or not.
using Cycle = std::uint64_t;

inline constexpr unsigned kRegisterCount = 32;
inline constexpr std::uint64_t kAddressCount = std::uint64_t{1} << 32;

// The code address that never holds an instruction, so a jump to it halts.
inline constexpr Address kNowhere = 0xffffffff;

}  // namespace zkm
