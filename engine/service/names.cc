#include "service/names.h"

#include <boost/algorithm/hex.hpp>

#include "crypto/hash.h"
#include "crypto/prg.h"

namespace zkm {

std::string hex(std::span<const std::byte> bytes) {
  const std::string text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  return boost::algorithm::hex_lower(text);
}

std::vector<std::uint8_t> unhex(std::string_view digits) {
  std::vector<std::uint8_t> bytes;
  boost::algorithm::unhex(digits.begin(), digits.end(), std::back_inserter(bytes));
  return bytes;
}

std::string random_name() { return hex(bytes_of(random_seed())); }

std::string fingerprint(std::span<const std::uint8_t> bytes) {
  return hex(sha256(std::as_bytes(bytes)));
}

}  // namespace zkm
