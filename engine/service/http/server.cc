#include "service/http/server.h"

#include <fcntl.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_future.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <format>
#include <mutex>
#include <thread>

#include "machine/error.h"
#include "service/http/assets.h"

namespace zkm {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using Request = http::request<http::empty_body>;
using WebSocket = beast::websocket::stream<tcp::socket, /*deflateSupported=*/false>;

constexpr auto kRequestTimeLimit = std::chrono::seconds(30);
constexpr auto kPauseAfterFailedAccept = std::chrono::milliseconds(100);

// Or the parties and the compiler would inherit it.
void close_on_exec(int descriptor) { fcntl(descriptor, F_SETFD, FD_CLOEXEC); }

// Lets other threads wait for reads and writes that run on the server's own.
class BlockingSocket final : public ControlSocket {
 public:
  BlockingSocket(WebSocket socket, std::string origin)
      : socket_(std::move(socket)), origin_(std::move(origin)) {}

  std::optional<Bytes> receive() override {
    Bytes message;
    auto buffer = asio::dynamic_buffer(message);
    const bool received =
        wait_for([&]() -> asio::awaitable<void> { co_await socket_.async_read(buffer); });
    return received ? std::optional(std::move(message)) : std::nullopt;
  }

  void send(const Bytes& message) override {
    const std::scoped_lock lock(sending_);
    wait_for(
        [&]() -> asio::awaitable<void> { co_await socket_.async_write(asio::buffer(message)); });
  }

  [[nodiscard]] const std::string& origin() const override { return origin_; }

 private:
  bool wait_for(const std::function<asio::awaitable<void>()>& operation) {
    try {
      asio::co_spawn(socket_.get_executor(), operation, asio::use_future).get();
      return true;
    } catch (const boost::system::system_error&) {
      return false;
    }
  }

  WebSocket socket_;
  std::string origin_;
  std::mutex sending_;
};

template <class Body>
http::message_generator finish(http::response<Body> response, std::string_view content_type) {
  response.set(http::field::content_type, content_type);
  response.set(http::field::cache_control, "no-cache");
  response.set("Content-Security-Policy", kContentSecurityPolicy);
  response.set("Cross-Origin-Resource-Policy", "same-origin");
  response.set("X-Content-Type-Options", "nosniff");
  response.keep_alive(false);
  response.prepare_payload();
  return response;
}

http::message_generator refusal(http::status status, std::string_view reason) {
  return finish(http::response<http::string_body>(status, 11, reason), "text/plain");
}

tcp::acceptor listen(asio::io_context& context, std::uint16_t port) try {
  tcp::acceptor acceptor(context, {asio::ip::address_v4::loopback(), port});
  close_on_exec(acceptor.native_handle());
  return acceptor;
} catch (const boost::system::system_error& error) {
  const bool taken = error.code() == asio::error::address_in_use;
  throw InputError(std::format("cannot listen on port {}: {}; choose another with --port", port,
                               taken ? "it is in use" : error.code().message()));
}

}  // namespace

class Server::Listener {
 public:
  explicit Listener(Options options)
      : acceptor_(listen(context_, options.port)),
        access_(acceptor_.local_endpoint().port(), std::move(options.app_origin)),
        app_folder_(std::move(options.app_folder)) {}

  [[nodiscard]] const AccessPolicy& access() const { return access_; }

  void run(std::function<void(ControlSocket&)> serve) {
    serve_ = std::move(serve);
    asio::co_spawn(context_, accept_all(), asio::detached);
    context_.run();
  }

 private:
  asio::awaitable<void> accept_all() {
    while (true) {
      beast::error_code error;
      tcp::socket socket = co_await acceptor_.async_accept(asio::redirect_error(error));
      if (error) {
        co_await asio::steady_timer(context_, kPauseAfterFailedAccept).async_wait();
        continue;
      }
      close_on_exec(socket.native_handle());
      asio::co_spawn(context_, converse(beast::tcp_stream(std::move(socket))), asio::detached);
    }
  }

  // One request. Whatever goes wrong with it just drops the connection.
  asio::awaitable<void> converse(beast::tcp_stream stream) {
    stream.expires_after(kRequestTimeLimit);
    beast::flat_buffer buffer;
    Request request;
    co_await http::async_read(stream, buffer, request);
    if (auto response = respond(request)) {
      co_await beast::async_write(stream, std::move(*response));
      co_return;
    }

    WebSocket socket(stream.release_socket());
    socket.next_layer().set_option(tcp::no_delay(true));
    socket.binary(true);
    socket.auto_fragment(false);
    socket.read_message_max(kMaxMessageBytes);
    co_await socket.async_accept(request);
    auto control = std::make_unique<BlockingSocket>(
        std::move(socket), "http://" + std::string(request[http::field::host]));
    std::thread([this, control = std::move(control)] { serve_(*control); }).detach();
  }

  // Nothing if the request may become a control socket.
  [[nodiscard]] std::optional<http::message_generator> respond(const Request& request) const {
    const std::string_view host = request[http::field::host];
    if (!access_.allows_host(host)) return refusal(http::status::forbidden, "Wrong host.");

    const std::string_view target = request.target();
    const std::string_view path = target.substr(0, target.find('?'));
    if (path != "/control") return respond_with_asset(request.method(), path);

    std::optional<std::string_view> origin;
    if (request.contains(http::field::origin)) origin = request[http::field::origin];
    if (!access_.allows_origin(origin, host)) {
      return refusal(http::status::forbidden, "Wrong origin.");
    }
    if (path == target || !access_.allows_credential(target.substr(path.size() + 1))) {
      return refusal(http::status::forbidden, "Wrong token.");
    }
    return std::nullopt;
  }

  [[nodiscard]] http::message_generator respond_with_asset(http::verb method,
                                                           std::string_view path) const {
    const auto asset = app_folder_ ? find_asset(*app_folder_, path) : std::nullopt;
    if (!asset && app_folder_ && path == "/") {
      return refusal(http::status::not_found, "The app has not been built. Run: npm run build");
    }
    if (!asset || method != http::verb::get) return refusal(http::status::not_found, "Not found.");

    http::response<http::file_body> response;
    beast::error_code error;
    response.body().open(asset->file.c_str(), beast::file_mode::scan, error);
    if (error) return refusal(http::status::internal_server_error, error.message());
    return finish(std::move(response), asset->content_type);
  }

  asio::io_context context_;
  tcp::acceptor acceptor_;
  AccessPolicy access_;
  std::optional<std::filesystem::path> app_folder_;
  std::function<void(ControlSocket&)> serve_;
};

Server::Server(Options options) : listener_(std::make_unique<Listener>(std::move(options))) {}
Server::~Server() = default;

const AccessPolicy& Server::access() const { return listener_->access(); }

void Server::run(std::function<void(ControlSocket&)> serve) {
  listener_->run(std::move(serve));
  throw std::logic_error("the server has stopped accepting connections");
}

}  // namespace zkm
