#include "assembler/encoding.h"

#include <algorithm>
#include <cctype>
#include <format>

#include "assembler/suggestion.h"
#include "machine/text.h"

namespace zkm::zkasm {
namespace {

std::string usage(const OpInfo& op) {
  std::string text(op.mnemonic);
  for (const auto& [name, field] : op.operands) {
    text += field == Field::kCOrImmediate ? std::format(" {{{}}}", name) : std::format(" {}", name);
  }
  return text;
}

}  // namespace

Op find_op(const Token& mnemonic, const Expander& expander) {
  const auto upper = [](unsigned char c) { return static_cast<char>(std::toupper(c)); };
  for (const OpInfo& op : instruction_table()) {
    if (std::ranges::equal(mnemonic.text, op.mnemonic, {}, upper)) return op.op;
  }
  std::vector<std::string_view> known = expander.macro_names();
  for (const OpInfo& op : instruction_table()) known.push_back(op.mnemonic);
  throw SourceError(mnemonic,
                    std::format("{} is not an instruction; {}", quote(mnemonic.text),
                                suggest(mnemonic.text, known, "a label needs a colon after it")));
}

Instruction encode(Op op, Tokens tokens, Symbols& symbols, bool scratch_is_closed) {
  const OpInfo& row = info(op);
  const auto operands = split_operands(tokens.subspan(1));
  if (operands.size() > row.operands.size()) {
    throw SourceError(operands[row.operands.size()].front(),
                      std::format("this operand is one too many; write {}", usage(row)));
  }
  if (operands.size() < row.operands.size()) {
    throw SourceError(tokens.back(), std::format("{} is missing after this; write {}",
                                                 row.operands[operands.size()].name, usage(row)));
  }

  Instruction instruction{.op = op};
  for (std::size_t i = 0; i < operands.size(); ++i) {
    const auto& [name, field] = row.operands[i];
    const auto named = symbols.register_of(operands[i]);
    if (!named && field == Field::kCOrImmediate) {
      instruction.has_immediate = true;
      instruction.immediate = symbols.value_of(operands[i]);
    } else if (!named) {
      throw SourceError(operands[i].front(),
                        std::format("{} of {} must be a register, r0 to r31; MOV a value into one "
                                    "first",
                                    name, row.mnemonic));
    } else if (scratch_is_closed && is_scratch(*named)) {
      throw SourceError(operands[i].front(),
                        "r25 to r27 are taken in a program with extended instructions, whose "
                        "lowerings work in them; use another register");
    } else {
      (field == Field::kA   ? instruction.a
       : field == Field::kB ? instruction.b
                            : instruction.c) = *named;
    }
  }
  return instruction;
}

}  // namespace zkm::zkasm
