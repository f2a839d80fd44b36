#pragma once

#include <optional>
#include <span>
#include <vector>

#include "machine/debug_info.h"
#include "machine/diagnostic.h"
#include "machine/image.h"

namespace zkm {

struct Program {
  Image image;
  DebugInfo debug;

  bool operator==(const Program&) const = default;
};

// What the assembler and the C compiler return. There is a program unless there are errors.
struct BuildResult {
  std::optional<Program> program;
  std::vector<Diagnostic> diagnostics;
};

// The .zkx format. Decoding validates, and throws InputError.
Bytes encode_program(const Program& program);
Program decode_program(std::span<const std::uint8_t> bytes);

// The part of a .zkx file that the statement's digest covers.
Bytes encode_image(const Image& image);

}  // namespace zkm
