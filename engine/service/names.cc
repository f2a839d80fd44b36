#include "service/names.h"

#include <boost/algorithm/hex.hpp>

#include "crypto/hash.h"
#include "crypto/prg.h"
#include "machine/text.h"

namespace zkm {

std::vector<std::uint8_t> unhex(std::string_view digits) {
  std::vector<std::uint8_t> bytes;
  boost::algorithm::unhex(digits.begin(), digits.end(), std::back_inserter(bytes));
  return bytes;
}

std::string random_name() { return to_hex(bytes_of(random_seed())); }

std::string fingerprint(std::span<const std::uint8_t> bytes) {
  return to_hex(sha256(std::as_bytes(bytes)));
}

}  // namespace zkm
