// What engine.ts calls, and the one thing that it provides.
#include <emscripten.h>
#include <utility>

#include "emulator.h"

EM_JS(void, send_to_host, (const std::uint8_t* bytes, std::size_t size),
      { Module.send(HEAPU8.slice(bytes, bytes + size)); });

namespace {

zkm::Bytes request;
zkm::Emulator emulator([](const zkm::Bytes& bytes) { send_to_host(bytes.data(), bytes.size()); });

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE std::uint8_t* reserve_request(std::size_t size) {
  request.resize(size);
  return request.data();
}

EMSCRIPTEN_KEEPALIVE void receive_request() { emulator.receive(std::exchange(request, {})); }

EMSCRIPTEN_KEEPALIVE bool work() { return emulator.work(); }
}
