#include "crypto/ot/block_buffer.h"

#include <sys/mman.h>

#include <new>

namespace zkm {

BlockBuffer::BlockBuffer(std::size_t count) : count_(count) {
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  const std::size_t bytes = ((count * sizeof(Block)) + kHugePage - 1) / kHugePage * kHugePage;
  memory_.reset(static_cast<Block*>(std::aligned_alloc(kHugePage, bytes)));
  if (!memory_) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
  madvise(memory_.get(), bytes, MADV_HUGEPAGE);
#endif
}

}  // namespace zkm
