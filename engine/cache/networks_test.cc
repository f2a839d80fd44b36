#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <random>

#include "cache/partition.h"
#include "cache/waksman.h"

namespace zkm {
namespace {

void expect_partitions(Level level, const std::vector<std::uint8_t>& chosen) {
  std::vector<std::uint8_t> marks = chosen;
  std::vector<std::uint8_t> room(chosen.size() / 4 + 1);
  BitQueue swaps;
  route_partition(level, marks.data(), room.data(),
                  [&](std::size_t, std::size_t, bool swapped) { swaps.push(swapped); });
  ASSERT_EQ(swaps.size(), partition_swaps(level));

  std::vector<std::uint8_t> moved = chosen;
  for_each_switch(level, [&](std::size_t low, std::size_t high) {
    if (swaps.pop()) std::swap(moved[low], moved[high]);
  });
  ASSERT_TRUE(std::ranges::is_sorted(moved, std::greater{}));
}

std::vector<std::uint8_t> back_half(Level level) {
  std::vector<std::uint8_t> chosen(std::size_t{1} << (level - 1), 0);
  chosen.resize(2 * chosen.size(), 1);
  return chosen;
}

TEST(Partition, RoutesEveryHalfOfUpToSixteenSlots) {
  for (Level level = 1; level <= 4; ++level) {
    auto chosen = back_half(level);
    do {
      expect_partitions(level, chosen);
    } while (std::ranges::next_permutation(chosen).found);
  }
}

TEST(Partition, RoutesLargeOnesWithinThePapersCost) {
  std::mt19937 random(1);
  for (Level level = 5; level <= 14; ++level) {
    auto chosen = back_half(level);
    std::ranges::shuffle(chosen, random);
    expect_partitions(level, chosen);
    EXPECT_LE(partition_swaps(level), level << (level - 1));
  }
}

std::vector<std::uint32_t> in_order(std::size_t size) {
  std::vector<std::uint32_t> slots(size);
  std::iota(slots.begin(), slots.end(), 0);
  return slots;
}

void expect_permutes(const std::vector<std::uint32_t>& sources) {
  BitQueue swaps;
  route_waksman(sources, swaps);
  const std::size_t size = sources.size();
  ASSERT_EQ(swaps.size(), (size * std::countr_zero(size)) - size + 1);
  auto slots = in_order(size);
  for_each_waksman_switch(size, [&](std::size_t low, std::size_t high) {
    if (swaps.pop()) std::swap(slots[low], slots[high]);
  });
  ASSERT_EQ(slots, sources);
}

TEST(Waksman, RoutesEveryPermutationOfUpToEightSlots) {
  for (const std::size_t size : {1, 2, 4, 8}) {
    auto sources = in_order(size);
    do {
      expect_permutes(sources);
    } while (std::ranges::next_permutation(sources).found);
  }
}

TEST(Waksman, RoutesLargePermutations) {
  std::mt19937 random(1);
  for (std::size_t size = 16; size <= 1U << 14; size *= 2) {
    auto sources = in_order(size);
    std::ranges::shuffle(sources, random);
    expect_permutes(sources);
  }
}

}  // namespace
}  // namespace zkm
