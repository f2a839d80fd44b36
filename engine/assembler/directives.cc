#include "assembler/directives.h"

#include <array>

namespace zkm {

std::span<const DirectiveInfo> directive_table() {
  static constexpr auto kTable = std::to_array<DirectiveInfo>({
      {".const", "name value", "names a value or a register"},
      {".include", "\"file\"", "assembles another file here"},
      {".macro", "name parameter…", "starts a macro; its labels are its own in each use"},
      {".endm", "", "ends a macro"},
      {".code", "[address]", "instructions follow, from that address if one is given"},
      {".data", "[address]", "initial memory follows, from that address if one is given"},
      {".word", "value…", "words of initial memory"},
      {".zero", "count", "that many words of zeros"},
      {".string", "\"text\"", "text and a final zero: a byte a word, or packed with .stride 4"},
      {".guard", "first last", "removes these addresses from memory, so they raise MEMFAULT"},
      {".reserved", "first last",
       "an access to these addresses halts, where it would raise MEMFAULT"},
      {".memfault", "label", "where MEMFAULT continues; without it, MEMFAULT ends the run"},
      {".entry", "label", "where the run starts; the first instruction by default"},
      {".exit", "success failure", "two HALTs that mean an exit: with 0, and with r10"},
      {".abort", "label", "a HALT that means an abort"},
      {".statement", "address",
       "where memory's end, a word for C's own use, the public input's length and its packed bytes "
       "are put"},
      {".reveal", "address capacity", "a length and packed bytes that the verifier learns"},
      {".stride", "1|4", "the step between addresses; 4 allows byte and half-word access"},
      {".base", "address", "the first address of memory; 0 by default"},
      {".stack", "top", "puts a quarter of memory just below this address"},
      {".static", "words", "how much memory from the base the program needs to start"},
  });
  return kTable;
}

}  // namespace zkm
