#include "machine/program.h"

#include <algorithm>
#include <format>

#include "machine/serialization.h"

namespace zkm {

// Found by the archives through argument-dependent lookup, so not in an unnamed namespace.
// NOLINTBEGIN(misc-use-internal-linkage)
void fields(auto& archive, Instruction& i) {
  archive(i.op, i.a, i.b, i.c, i.has_immediate, i.immediate);
}

void fields(auto& archive, Segment& segment) { archive(segment.address, segment.words); }
void fields(auto& archive, ExitPoints& exit) { archive(exit.success, exit.failure); }
void fields(auto& archive, RevealBlock& block) { archive(block.address, block.capacity); }
void fields(auto& archive, Image& image) {
  // Naming every member makes a new one a compile error until the digest covers it.
  auto& [stride, code, addresses, entry, fault_handler, exit, aborts, base, static_words, guards,
         stack_top, reserved, data, statement_block, reveal_block] = image;
  archive(stride, code, addresses, entry, fault_handler, exit, aborts, base, static_words, guards,
          stack_top, reserved, data, statement_block, reveal_block);
}
void fields(auto& archive, SourceLine& line) { archive(line.file, line.line); }
void fields(auto& archive, Symbol& symbol) { archive(symbol.name, symbol.address, symbol.size); }
void fields(auto& archive, InlinedCall& call) { archive(call.function, call.code, call.call); }
void fields(auto& archive, DebugInfo::File& file) { archive(file.path, file.library); }
void fields(auto& archive, DebugInfo& debug) {
  archive(debug.files, debug.lines, debug.code_symbols, debug.data_symbols, debug.inlined_calls,
          debug.halt_reasons);
}
// NOLINTEND(misc-use-internal-linkage)

namespace {

constexpr Word kMagic = 0x584b5a7f;  // "\x7fZKX"
constexpr Word kFormatVersion = 1;

bool fits(const DebugInfo& debug, const Image& image) {
  const auto exists = [&](const SourceLine& line) {
    return line.line == 0 || line.file < debug.files.size();
  };
  return (debug.lines.empty() || debug.lines.size() == image.code.size()) &&
         std::ranges::all_of(debug.lines, exists) &&
         std::ranges::all_of(debug.inlined_calls, exists, &InlinedCall::call) &&
         std::ranges::is_sorted(debug.code_symbols, {}, &Symbol::address) &&
         std::ranges::is_sorted(debug.data_symbols, {}, &Symbol::address);
}

}  // namespace

Bytes encode_image(const Image& image) {
  Encoder encoder;
  encoder(image);
  return std::move(encoder.bytes);
}

Bytes encode_program(const Program& program) {
  Encoder encoder;
  encoder(kMagic, kFormatVersion, program.image, program.debug);
  return std::move(encoder.bytes);
}

Program decode_program(std::span<const std::uint8_t> bytes) {
  Decoder decoder(bytes, "the image");
  Word magic = 0;
  Word version = 0;
  decoder(magic, version);
  if (magic != kMagic) throw InputError("this is not a .zkx image; `zkm build` makes one");
  if (version != kFormatVersion) {
    throw InputError(std::format("the image has format version {}, and this zkm reads version {}",
                                 version, kFormatVersion));
  }
  Program program;
  decoder(program.image, program.debug);
  decoder.expect_end();
  validate(program.image);
  decoder.check(fits(program.debug, program.image));
  return program;
}

}  // namespace zkm
