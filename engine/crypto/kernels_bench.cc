#include <benchmark/benchmark.h>

#include <vector>

#include "crypto/ot_pads.h"
#include "crypto/prg.h"
#include "crypto/transcript_hash.h"

namespace zkm {
namespace {

void first_pads(benchmark::State& state) {
  const OtPads pads(random_seed());
  const std::vector<Block> keys(512);
  std::vector<OtPads::FirstPads> out(keys.size());
  while (state.KeepRunning()) pads.derive(keys, {}, 0, out);
  state.SetItemsProcessed(state.iterations() * std::ssize(keys));
}

// Each call waits for the one before, so this is the latency.
void more_pads(benchmark::State& state) {
  const OtPads pads(random_seed());
  std::array<Field40, OtPads::kMaxMorePads> out;
  while (state.KeepRunning()) pads.derive_more({out.back().value(), 0}, 0, out);
}

void transcript_hash(benchmark::State& state) {
  TranscriptHash hash(random_seed());
  const std::vector<std::byte> bytes(state.range());
  while (state.KeepRunning()) hash.update(bytes);
  state.SetBytesProcessed(state.iterations() * state.range());
}

BENCHMARK(first_pads);
BENCHMARK(more_pads);
BENCHMARK(transcript_hash)->Arg(1 << 11)->Arg(1 << 16);

}  // namespace
}  // namespace zkm
