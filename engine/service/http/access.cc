#include "service/http/access.h"

#include "crypto/hash.h"
#include "service/names.h"

namespace zkm {

AccessPolicy::AccessPolicy(std::uint16_t port, std::optional<std::string> app_origin)
    : port_(std::to_string(port)),
      app_origin_(std::move(app_origin)),
      credential_("token=" + random_name()) {}

std::string AccessPolicy::authority() const { return "127.0.0.1:" + port_; }

bool AccessPolicy::allows_host(std::string_view host) const {
  return host == authority() || host == "localhost:" + port_;
}

bool AccessPolicy::allows_origin(std::optional<std::string_view> origin,
                                 std::string_view host) const {
  return !origin || *origin == app_origin_.value_or("http://" + std::string(host));
}

bool AccessPolicy::allows_credential(std::string_view credential) const {
  return equal_in_constant_time(std::as_bytes(std::span(credential)),
                                std::as_bytes(std::span(credential_)));
}

}  // namespace zkm
