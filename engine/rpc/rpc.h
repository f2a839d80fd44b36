#pragma once

#include <exception>
#include <functional>
#include <span>
#include <stdexcept>

#include "rpc/messages.h"

// The engine's side of app/client/endpoint.ts.
namespace zkm::rpc {

// Fails a request with a kind of its own. An InputError has the kind "input", any other "internal".
struct Failure : std::runtime_error {
  Failure(messages::ErrorKind error_kind, const std::string& message)
      : std::runtime_error(message), kind(error_kind) {}

  messages::ErrorKind kind;
};

// `Requests` is the variant of an endpoint's requests.
template <class Requests>
struct Call {
  messages::Count id = 0;  // 0 when the message has none.
  Requests request;
  std::exception_ptr fault;  // Why the message is no request, if it is none.
};

template <class Requests>
Call<Requests> decode_call(std::span<const std::uint8_t> message);

// With what `work` returns or throws.
Bytes encode_reply(messages::Count id, const std::function<messages::AnyResult()>& work);
Bytes encode_event(const messages::AnyEvent& event);

// The reply of `handler`, which must have a `handle` with the described result for each request.
template <class Requests, class Handler>
Bytes answer(Call<Requests> call, Handler& handler) {
  const auto handle = [&]<class Request>(Request& request) -> messages::AnyResult {
    if constexpr (std::same_as<typename Request::Result, std::monostate>) {
      handler.handle(std::move(request));
      return {};
    } else {
      typename Request::Result result = handler.handle(std::move(request));
      return result;
    }
  };
  return encode_reply(call.id, [&] {
    if (call.fault) std::rethrow_exception(call.fault);
    return std::visit(handle, call.request);
  });
}

}  // namespace zkm::rpc
