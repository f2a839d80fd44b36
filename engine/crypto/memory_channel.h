#pragma once

#include <cstddef>
#include <memory>
#include <utility>

#include "crypto/channel.h"

namespace zkm {

// The two ends of a channel between two threads. Like a socket, it holds sent bytes back until
// they are flushed, and blocks a sender who is `capacity` bytes ahead. Destroying one end closes
// it: the other can still receive what was flushed, and then gets PeerError.
std::pair<std::unique_ptr<Channel>, std::unique_ptr<Channel>> make_channel_pair(
    std::size_t capacity = std::size_t{1} << 20);

}  // namespace zkm
