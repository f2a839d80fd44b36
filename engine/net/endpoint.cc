#include "net/endpoint.h"

#include <arpa/inet.h>
#include <netinet/in.h>

#include <charconv>
#include <format>

#include "machine/error.h"

namespace zkm {
namespace {

std::string loopback_address(const std::string& host) {
  if (host == "localhost") return "127.0.0.1";
  if (host == "[::1]") return "::1";
  in_addr address{};
  if (inet_pton(AF_INET, host.c_str(), &address) == 1 &&
      ntohl(address.s_addr) >> 24 == IN_LOOPBACKNET)
    return host;
  throw InputError(std::format(
      "cannot use the host '{}': only loopback is supported (127.0.0.1, localhost or [::1])",
      host));
}

}  // namespace

Endpoint parse_endpoint(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  if (colon == std::string_view::npos || colon == 0 || text.ends_with(']')) {
    throw InputError(
        std::format("'{}' is not an address: write HOST:PORT, such as 127.0.0.1:7000", text));
  }
  Endpoint endpoint{loopback_address(std::string(text.substr(0, colon)))};
  const std::string_view port = text.substr(colon + 1);
  const auto [end, error] = std::from_chars(port.data(), port.data() + port.size(), endpoint.port);
  if (error != std::errc() || end != port.data() + port.size()) {
    throw InputError(std::format("'{}' is not a port: write a number from 0 to 65535", port));
  }
  return endpoint;
}

std::string to_string(const Endpoint& endpoint) {
  const bool is_v6 = endpoint.host.contains(':');
  return std::format("{}:{}", is_v6 ? "[" + endpoint.host + "]" : endpoint.host, endpoint.port);
}

}  // namespace zkm
