#pragma once

#include "assembler/expander.h"
#include "assembler/symbols.h"
#include "machine/instruction.h"

namespace zkm::zkasm {

// Throws SourceError, suggesting an instruction or a macro.
Op find_op(const Token& mnemonic, const Expander& expander);

// The instruction that `tokens`, from its mnemonic on, spell.
Instruction encode(Op op, Tokens tokens, Symbols& symbols, bool scratch_is_closed);

}  // namespace zkm::zkasm
