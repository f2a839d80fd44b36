#pragma once

#include <vector>

#include "machine/program.h"

namespace zkm {

// The core instructions that do the work of `instruction`, which is itself if it is one of them.
// They run straight through, change no other register than the scratch ones, and check every hint
// that they take: a wrong one jumps to kNowhere. `return_address` is what CALL would store.
std::vector<Instruction> lower(const Instruction& instruction, Address return_address);

struct LoweredImage {
  Image image;
  std::vector<CodeIndex> origins;  // For each core instruction, the one that it came from.
};

// Each lowering joins its instruction's group, so all addresses stay as they are.
// Throws InputError if the result is past the limits of an image.
LoweredImage lower(const Image& image);
// The same, with the debug information carried over.
Program lower(const Program& program);

}  // namespace zkm
