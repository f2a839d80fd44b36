#pragma once

#include <span>

#include "machine/program.h"
#include "machine/serialization.h"
#include "machine/statement.h"

// A statement field by field, for its digest and for handing it to another process.
namespace zkm {

void fields(auto& archive, Delay& delay) { archive(delay.numerator, delay.denominator); }
void fields(auto& archive, AlsoFaults& also) {
  archive(also.stack, also.unaligned, also.heap, also.unsupported);
}
void fields(auto& archive, FaultPlace& place) { archive(place.function, place.code); }

// Calls `visit(name, field)` for each field but the image.
void for_each_setting(auto& statement, auto&& visit) {
  // Naming every member makes a new one a compile error until it is listed.
  auto& [image, memory_words, cycles, protocol, delay, register_delay, accept, also_faults,
         fault_in, public_input, public_arguments, public_files] = statement;
  visit("memory size", memory_words);
  visit("cycle bound", cycles);
  visit("protocol", protocol);
  visit("delay", delay);
  visit("registers' delay", register_delay);
  visit("accepting condition", accept);
  visit("kinds of fault", also_faults);
  visit("place of the fault", fault_in);
  visit("public input", public_input);
  visit("public arguments", public_arguments);
  visit("public files", public_files);
}

// Decoding validates, and throws InputError. The format is for one build's own processes.
Bytes encode_settings(const Statement& statement);
Statement decode_settings(std::span<const std::uint8_t> bytes, Image image);

}  // namespace zkm
