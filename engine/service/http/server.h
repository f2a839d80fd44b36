#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "machine/word.h"
#include "service/http/access.h"

namespace zkm {

// Room for the largest image beside the largest witness.
inline constexpr std::size_t kMaxMessageBytes = 256U << 20;

// A WebSocket that has passed the access policy.
class ControlSocket {
 public:
  virtual ~ControlSocket() = default;

  // Waits for a message. Nothing once the socket has closed, as it does past kMaxMessageBytes.
  virtual std::optional<Bytes> receive() = 0;
  // Any thread may send. A socket that has closed drops the message.
  virtual void send(const Bytes& message) = 0;
  // That of the page at the other end, had this server served it.
  [[nodiscard]] virtual const std::string& origin() const = 0;
};

// HTTP on loopback: control sockets at /control, and the app's files if it has them.
class Server {
 public:
  struct Options {
    std::uint16_t port = 0;  // 0 takes any free one.
    std::optional<std::filesystem::path> app_folder;
    std::optional<std::string> app_origin;  // As in AccessPolicy.
  };

  // Throws InputError if it cannot listen.
  explicit Server(Options options);
  ~Server();

  [[nodiscard]] const AccessPolicy& access() const;
  // Calls `serve` for each control socket, on a thread of its own.
  [[noreturn]] void run(std::function<void(ControlSocket&)> serve);

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace zkm
