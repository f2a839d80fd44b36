#include "crypto/cot.h"

#include "crypto/ot/ferret.h"
#include "crypto/ot/iknp.h"
#include "crypto/prg.h"

namespace zkm {
namespace {

// Ferret could not save anything on fewer OTs than it needs to start.
bool worth_ferret(std::uint64_t expected_count) {
  return expected_count > kFerretParameters.base_count();
}

}  // namespace

std::unique_ptr<CotSender> make_cot_sender(Channel& receiver, Block seed,
                                           std::uint64_t expected_count) {
  Prg prg(seed);
  auto iknp = make_iknp_sender(receiver, prg.next_block());
  if (!worth_ferret(expected_count)) return iknp;
  return make_ferret_sender(receiver, prg.next_block(), expected_count, std::move(iknp));
}

std::unique_ptr<CotReceiver> make_cot_receiver(Channel& sender, Block seed,
                                               std::uint64_t expected_count) {
  Prg prg(seed);
  auto iknp = make_iknp_receiver(sender, prg.next_block());
  if (!worth_ferret(expected_count)) return iknp;
  return make_ferret_receiver(sender, prg.next_block(), expected_count, std::move(iknp));
}

}  // namespace zkm
