#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace zkm {

struct Endpoint {
  std::string host;  // A numeric loopback address, without brackets.
  std::uint16_t port = 0;

  friend bool operator==(const Endpoint&, const Endpoint&) = default;
};

// HOST:PORT, where the host is in 127.0.0.0/8, `localhost` or `[::1]`. Otherwise throws InputError.
Endpoint parse_endpoint(std::string_view text);
std::string to_string(const Endpoint& endpoint);

}  // namespace zkm
