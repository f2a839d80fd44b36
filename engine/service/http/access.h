#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace zkm {

// Who may talk to a server on loopback. Any web page can send requests there, and any local user.
class AccessPolicy {
 public:
  // `app_origin` is that of the page that may connect; without one, it is this server's own.
  AccessPolicy(std::uint16_t port, std::optional<std::string> app_origin);

  // 127.0.0.1:PORT
  [[nodiscard]] std::string authority() const;
  // "token=" and a secret that is new for each server.
  [[nodiscard]] const std::string& credential() const { return credential_; }

  // A page that has pointed its own name at loopback still sends that name as the Host.
  [[nodiscard]] bool allows_host(std::string_view host) const;
  // A browser always names the page's origin; another program need not, and could name any.
  [[nodiscard]] bool allows_origin(std::optional<std::string_view> origin,
                                   std::string_view host) const;
  [[nodiscard]] bool allows_credential(std::string_view credential) const;

 private:
  std::string port_;
  std::optional<std::string> app_origin_;
  std::string credential_;
};

}  // namespace zkm
