#pragma once

#include <memory>

#include "crypto/cot.h"

namespace zkm {

// The OT extension of Ishai, Kilian, Nissim and Petrank (2003), with the consistency check of
// SoftSpokenOT (Roy, 2022). It costs 16 bytes an OT, and a round trip in each `extend`.
std::unique_ptr<CotSender> make_iknp_sender(Channel& receiver, Block seed);
std::unique_ptr<CotReceiver> make_iknp_receiver(Channel& sender, Block seed);

}  // namespace zkm
