#include "crypto/hash.h"

#include "crypto/test_support.h"
#include "crypto/transcript_hash.h"

namespace zkm {
namespace {

std::span<const std::byte> text(std::string_view characters) {
  return std::as_bytes(std::span(characters));
}

TEST(Sha256, HashesPiecesAsAWhole) {
  // From `printf 'zero knowledge' | sha256sum`.
  const std::string expected = "a66d730d382f803601a358efba7ff093c57f873594449e9a97070f0fba1b9673";
  EXPECT_EQ(to_hex(sha256(text("zero knowledge"))), expected);
  EXPECT_EQ(to_hex(Sha256().update(text("zero ")).update({}).update(text("knowledge")).finish()),
            expected);
}

TEST(EqualInConstantTime, ComparesContentsAndSizes) {
  EXPECT_TRUE(equal_in_constant_time(text("abc"), text("abc")));
  EXPECT_FALSE(equal_in_constant_time(text("abc"), text("abd")));
  EXPECT_FALSE(equal_in_constant_time(text("ab"), text("abc")));
}

Block hash_in_pieces(Block key, std::span<const std::byte> bytes, std::size_t piece) {
  TranscriptHash hash(key);
  for (std::size_t done = 0; done < bytes.size(); done += piece) {
    hash.update(bytes.subspan(done, std::min(piece, bytes.size() - done)));
  }
  return hash.finish();
}

TEST(TranscriptHash, DependsOnKeyBytesAndLengthButNotOnTheSplit) {
  const Block key{1, 2};
  std::vector<std::byte> bytes(5003);
  Prg({3, 4}).fill(bytes);
  const Block whole = hash_in_pieces(key, bytes, bytes.size());
  for (const std::size_t piece : {1, 5, 16, 17, 1000, 4097})
    EXPECT_EQ(hash_in_pieces(key, bytes, piece), whole);

  EXPECT_NE(hash_in_pieces({1, 3}, bytes, 100), whole);
  for (std::byte& byte : bytes) {
    byte ^= std::byte{1};
    ASSERT_NE(hash_in_pieces(key, bytes, 999), whole);
    byte ^= std::byte{1};
  }
  bytes.push_back(std::byte{0});
  EXPECT_NE(hash_in_pieces(key, bytes, 100), whole);
}

}  // namespace
}  // namespace zkm
