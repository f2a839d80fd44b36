#include "machine/witness.h"

#include <algorithm>
#include <format>

#include "machine/error.h"
#include "machine/text.h"

namespace zkm {

Witness with_public_parts(Witness witness, const Statement& statement) {
  if (statement.public_arguments && !witness.arguments.empty()) {
    throw InputError("the statement fixes the arguments, so the witness can have none");
  }
  if (statement.public_files.contains("dev/stdin") && !witness.standard_input.empty()) {
    throw InputError("the statement fixes standard input, so the witness can have none");
  }
  for (const auto& [path, content] : statement.public_files) witness.files[path] = content;
  return witness;
}

std::vector<Word> parse_tape(std::string_view text) {
  static constexpr std::string_view kSeparators = " \t,";
  if (text.contains('\0')) throw InputError("the tape is not UTF-8 text; save it as UTF-8");

  std::vector<Word> words;
  unsigned line_number = 0;
  for (std::string_view line : lines_of(text)) {
    ++line_number;
    line = line.substr(0, line.find('#'));
    for (std::size_t start = 0;
         (start = line.find_first_not_of(kSeparators, start)) != line.npos;) {
      const std::string_view token =
          line.substr(start, line.find_first_of(kSeparators, start) - start);
      const auto word = parse_word(token);
      if (!word) {
        throw InputError(std::format(
            "line {} of the tape: {} is not a 32-bit word; write decimal, or hex with 0x",
            line_number, quote(token)));
      }
      words.push_back(*word);
      start += token.size();
    }
  }
  return words;
}

}  // namespace zkm
