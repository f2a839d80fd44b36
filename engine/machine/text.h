#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "machine/word.h"

namespace zkm {

// Editors on Windows start a UTF-8 file with a mark that is no part of its text.
std::string_view without_byte_order_mark(std::string_view text);

// The lines of a file, without that mark and without their ends, which may be LF, CRLF or CR.
std::vector<std::string_view> lines_of(std::string_view text);
// Of ASCII letters.
std::string lower_case(std::string_view text);

// A whole number in decimal, 0x hex or 0b binary, without a sign.
std::optional<std::uint64_t> parse_number(std::string_view text);
// The same, or a negative one in two's complement, if it fits 32 bits.
std::optional<Word> parse_word(std::string_view text);

// Two lower-case digits a byte.
std::string to_hex(std::span<const std::byte> bytes);
// 1234567 as "1,234,567".
std::string with_commas(std::uint64_t number);
// Someone's text in quotes, cut short and with control characters escaped, for a message.
std::string quote(std::string_view text);

}  // namespace zkm
