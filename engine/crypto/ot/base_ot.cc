#include "crypto/ot/base_ot.h"

#include <sodium.h>

#include <bit>
#include <cstdint>

#include "crypto/bytes.h"

namespace zkm {
namespace {

using Point = std::array<unsigned char, crypto_core_ristretto255_BYTES>;
using Scalar = std::array<unsigned char, crypto_core_ristretto255_SCALARBYTES>;
using Wide = std::array<unsigned char, crypto_hash_sha512_BYTES>;
// The receiver's message for one OT. It encodes two public keys, and she can choose only one.
using PointPair = std::array<Point, 2>;

void start_sodium() {
  if (sodium_init() < 0) throw std::runtime_error("libsodium could not start");
}

void require_valid(int status) {
  if (status != 0) throw CheatingDetected("the other party sent an invalid point in a base OT");
}

// Each hash is bound to its session, OT and side, so that one key of the sender's can serve a whole
// batch (McQuoid, Rosulek and Roy, 2021).
struct Slot {
  Point sender_key;
  std::uint64_t index;
  std::uint64_t side;
};

enum class Purpose : std::uint8_t { kOffset, kKey };

template <PlainBytes... Parts>
Wide hash(Purpose purpose, const Parts&... parts) {
  crypto_hash_sha512_state state;
  crypto_hash_sha512_init(&state);
  const auto absorb = [&](const auto& part) {
    crypto_hash_sha512_update(&state, reinterpret_cast<const unsigned char*>(&part), sizeof part);
  };
  absorb("zkm base OT");
  absorb(purpose);
  (absorb(parts), ...);
  Wide digest;
  crypto_hash_sha512_final(&state, digest.data());
  return digest;
}

Point point_from(const Wide& uniform) {
  Point point;
  crypto_core_ristretto255_from_hash(point.data(), uniform.data());
  return point;
}

// The public key of a side is its point plus this.
Point offset(const Slot& slot, const Point& other_side) {
  return point_from(hash(Purpose::kOffset, slot, other_side));
}

struct KeyPair {
  explicit KeyPair(Prg& prg) {
    crypto_core_ristretto255_scalar_reduce(secret.data(), prg.next<Wide>().data());
    crypto_scalarmult_ristretto255_base(point.data(), secret.data());
  }

  [[nodiscard]] Block agree(const Point& theirs, const Slot& slot, const PointPair& pair) const {
    Point shared;
    require_valid(crypto_scalarmult_ristretto255(shared.data(), secret.data(), theirs.data()));
    return std::bit_cast<std::array<Block, 4>>(hash(Purpose::kKey, slot, pair, shared))[0];
  }

  Scalar secret;
  Point point;
};

void swap_without_branch(PointPair& pair, bool swap) {
  const auto mask = static_cast<unsigned char>(-static_cast<int>(swap));
  for (std::size_t i = 0; i < pair[0].size(); ++i) {
    const unsigned char difference = (pair[0][i] ^ pair[1][i]) & mask;
    pair[0][i] ^= difference;
    pair[1][i] ^= difference;
  }
}

}  // namespace

std::vector<std::array<Block, 2>> send_base_ots(Channel& receiver, Prg& prg, std::size_t count) {
  start_sodium();
  const KeyPair own(prg);
  send_value(receiver, own.point);
  std::vector<std::array<Block, 2>> keys(count);
  for (std::size_t i = 0; i < count; ++i) {
    const auto pair = receive_value<PointPair>(receiver);
    for (const std::size_t side : {0, 1}) {
      const Slot slot{own.point, i, side};
      Point theirs;
      require_valid(crypto_core_ristretto255_add(theirs.data(), pair[side].data(),
                                                 offset(slot, pair[1 - side]).data()));
      keys[i][side] = own.agree(theirs, slot, pair);
    }
  }
  return keys;
}

std::vector<Block> receive_base_ots(Channel& sender, Prg& prg, std::span<const bool> choices) {
  start_sodium();
  const auto theirs = receive_value<Point>(sender);
  std::vector<Block> keys;
  keys.reserve(choices.size());
  for (const bool choice : choices) {
    const Slot slot{theirs, keys.size(), choice};
    const KeyPair own(prg);
    PointPair pair{Point{}, point_from(prg.next<Wide>())};
    crypto_core_ristretto255_sub(pair[0].data(), own.point.data(), offset(slot, pair[1]).data());
    swap_without_branch(pair, choice);
    send_value(sender, pair);
    sender.flush();  // The sender works on this OT meanwhile.
    keys.push_back(own.agree(theirs, slot, pair));
  }
  return keys;
}

}  // namespace zkm
