#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <span>

#include "crypto/block.h"

namespace zkm {

// Uninitialised blocks that start on a cache line, in huge pages where the system has them:
// random reads then rarely miss the TLB, and the first touch costs few page faults.
class BlockBuffer {
 public:
  explicit BlockBuffer(std::size_t count);

  [[nodiscard]] std::span<Block> blocks() { return {memory_.get(), count_}; }

 private:
  std::unique_ptr<Block, void (*)(void*)> memory_{nullptr, std::free};
  std::size_t count_;
};

}  // namespace zkm
