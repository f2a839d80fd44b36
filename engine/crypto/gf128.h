#pragma once

#include <span>

#include "crypto/block.h"

namespace zkm {

// In GF(2^128) modulo x^128 + x^7 + x^2 + x + 1, where bit i of a block is the coefficient of x^i.
// The sizes are equal.
Block inner_product(std::span<const Block> a, std::span<const Block> b);

inline Block multiply(Block a, Block b) { return inner_product({&a, 1}, {&b, 1}); }

}  // namespace zkm
