#include "machine/text.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <format>
#include <memory>

namespace zkm {

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view kMark = "\xef\xbb\xbf";
  return text.starts_with(kMark) ? text.substr(kMark.size()) : text;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (text = without_byte_order_mark(text); !text.empty();) {
    lines.push_back(text.substr(0, text.find_first_of("\r\n")));
    text.remove_prefix(lines.back().size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  }
  return lines;
}

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& c : lowered) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return lowered;
}

std::optional<std::uint64_t> parse_number(std::string_view text) {
  int base = 10;
  if (text.starts_with("0x") || text.starts_with("0X")) base = 16;
  if (text.starts_with("0b") || text.starts_with("0B")) base = 2;
  if (base != 10) text.remove_prefix(2);

  std::uint64_t value = 0;
  const char* end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value, base);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

std::optional<Word> parse_word(std::string_view text) {
  const bool negative = text.starts_with('-');
  const auto size = parse_number(negative || text.starts_with('+') ? text.substr(1) : text);
  if (!size || *size > (negative ? 0x80000000 : 0xffffffff)) return std::nullopt;
  return static_cast<Word>(negative ? -*size : *size);
}

std::string to_hex(std::span<const std::byte> bytes) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string hex;
  hex.reserve(2 * bytes.size());
  for (const std::byte byte : bytes) {
    hex += kDigits[std::to_integer<unsigned>(byte) / 16];
    hex += kDigits[std::to_integer<unsigned>(byte) % 16];
  }
  return hex;
}

std::string with_commas(std::uint64_t number) {
  if (number < 1000) return std::to_string(number);
  return std::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  return std::format("{:?}{}", text.substr(0, kLongest), text.size() > kLongest ? "…" : "");
}

}  // namespace zkm
