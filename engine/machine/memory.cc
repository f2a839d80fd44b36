#include "machine/memory.h"

#include <algorithm>
#include <span>
#include <utility>

namespace zkm {

Memory::Memory(std::vector<Word> words) : words_(std::move(words)) {
  const std::size_t pages = (words_.size() + kPageWords - 1) / kPageWords;
  words_.resize(pages * kPageWords);
  pages_changed_.assign(pages, Changed::kYes);
  latest_.assign(pages, std::make_shared<const Page>());
}

Memory::Snapshot Memory::snapshot() {
  for (std::size_t i = 0; i < latest_.size(); ++i) {
    if (std::exchange(pages_changed_[i], Changed::kNo) == Changed::kNo) continue;
    const auto words = std::span(words_).subspan(i * kPageWords, kPageWords);
    if (std::ranges::equal(words, *latest_[i])) continue;
    auto page = std::make_shared<Page>();
    std::ranges::copy(words, page->begin());
    latest_[i] = std::move(page);
    ++pages_copied_;
  }
  return latest_;
}

void Memory::restore(const Snapshot& snapshot) {
  for (std::size_t i = 0; i < latest_.size(); ++i) {
    const Changed changed = std::exchange(pages_changed_[i], Changed::kNo);
    if (changed == Changed::kNo && latest_[i] == snapshot[i]) continue;
    latest_[i] = snapshot[i];
    std::ranges::copy(*snapshot[i], &words_[i * kPageWords]);
  }
}

}  // namespace zkm
