#include <benchmark/benchmark.h>

#include <thread>
#include <vector>

#include "crypto/cot.h"
#include "crypto/memory_channel.h"
#include "crypto/prg.h"

namespace zkm {
namespace {

constexpr std::size_t kCallSize = 1 << 16;

template <typename Party>
void take(Party& party, std::size_t count) {
  std::vector<Block> blocks(kCallSize);
  for (std::size_t done = 0; done < count; done += kCallSize) party.extend(blocks);
  benchmark::DoNotOptimize(blocks.data());
}

// A whole session, base OTs included, with a thread for each party. The CPU time is the sender's.
void correlated_ot(benchmark::State& state) {
  const auto count = static_cast<std::size_t>(state.range());
  while (state.KeepRunning()) {
    const auto [to_receiver, to_sender] = make_channel_pair();
    const std::jthread receiver(
        [&] { take(*make_cot_receiver(*to_sender, random_seed(), count), count); });
    take(*make_cot_sender(*to_receiver, random_seed(), count), count);
  }
  state.SetItemsProcessed(state.iterations() * state.range());
}

BENCHMARK(correlated_ot)
    ->Arg(1 << 16)
    ->Arg(1 << 20)
    ->Arg(1 << 27)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace zkm
