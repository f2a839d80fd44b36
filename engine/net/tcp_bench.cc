#include <benchmark/benchmark.h>

#include <thread>
#include <vector>

#include "net/tcp.h"

namespace zkm {
namespace {

// One gibibyte over loopback, in pieces of the given size. The CPU time is the sender's.
void tcp_stream(benchmark::State& state) {
  constexpr std::int64_t kTotal = 1 << 30;
  Listener listener({"127.0.0.1", 0});
  const auto near = connect(listener.endpoint());
  const auto far = listener.accept();
  std::vector<std::byte> sent(state.range());
  std::vector<std::byte> received(state.range());
  while (state.KeepRunning()) {
    const std::jthread receiver([&] {
      for (std::int64_t done = 0; done < kTotal; done += state.range()) far->receive(received);
    });
    for (std::int64_t done = 0; done < kTotal; done += state.range()) near->send(sent);
    near->flush();
  }
  state.SetBytesProcessed(state.iterations() * kTotal);
}

BENCHMARK(tcp_stream)->Arg(1 << 11)->Arg(1 << 18)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace zkm
