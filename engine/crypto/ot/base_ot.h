#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "crypto/block.h"
#include "crypto/channel.h"
#include "crypto/prg.h"

namespace zkm {

// Random OTs from Diffie-Hellman over ristretto255: the endemic OT of Masny and Rindal (2019).
// The sender gets two keys for each OT, and the receiver the one that she chose.
std::vector<std::array<Block, 2>> send_base_ots(Channel& receiver, Prg& prg, std::size_t count);
std::vector<Block> receive_base_ots(Channel& sender, Prg& prg, std::span<const bool> choices);

}  // namespace zkm
