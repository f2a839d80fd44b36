#include "machine/claim.h"

#include <algorithm>
#include <format>
#include <ranges>
#include <utility>

#include "machine/ending.h"
#include "machine/oracle_table.h"
#include "machine/text.h"

namespace zkm {
namespace {

// "a, b and c".
std::string in_prose(const std::vector<std::string>& items) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    text += (i == 0 ? "" : i + 1 == items.size() ? " and " : ", ") + items[i];
  }
  return text;
}

std::string quoted(const auto& texts) {
  constexpr std::size_t kMostShown = 8;
  std::string list;
  for (const std::string& text : texts | std::views::take(kMostShown)) list += ' ' + quote(text);
  return texts.size() > kMostShown ? std::format("{} and {} more", list, texts.size() - kMostShown)
                                   : list;
}

bool makes_system_calls(const Image& image) {
  return std::ranges::any_of(image.code, [](const Instruction& instruction) {
    return instruction.op == Op::kOracle &&
           instruction.immediate == std::to_underlying(Oracle::kSystem);
  });
}

std::string describe_control(const Statement& statement) {
  std::vector<std::string> chosen;
  std::vector<std::string> fixed;
  if (!statement.public_input.empty()) {
    fixed.push_back(
        std::format("{} bytes of public input", with_commas(statement.public_input.size())));
  }
  if (makes_system_calls(*statement.image)) {
    if (const auto& arguments = statement.public_arguments) {
      fixed.push_back(arguments->empty() ? "that there are no arguments"
                                         : "the arguments" + quoted(*arguments));
    } else {
      chosen.emplace_back("the arguments");
    }
    const auto& files = statement.public_files;
    if (!files.contains("dev/stdin")) chosen.emplace_back("standard input");
    if (!files.empty())
      fixed.push_back((files.size() == 1 ? "the file" : "the files") +
                      quoted(std::views::keys(files)));
    chosen.insert(chosen.end(),
                  {files.empty() ? "all files" : "all other files", "the clock", "randomness"});
  }
  chosen.insert(chosen.end(), {"the tape", "every oracle's answer"});

  std::string text = std::format("She chose {}.", in_prose(chosen));
  if (is_about_a_bug(statement) && statement.also_faults.heap)
    text += " The heap may have run out.";
  if (is_about_a_bug(statement) && statement.also_faults.unsupported) {
    text += " A system call may have failed only because this machine lacks it.";
  }
  return fixed.empty() ? text : std::format("{} The statement fixed {}.", text, in_prose(fixed));
}

}  // namespace

Claim claim_of(const Statement& statement) {
  const std::string bound =
      statement.cycles ? std::format(" and at most {} cycles", with_commas(*statement.cycles)) : "";
  return {std::format("With {} words of memory{}, the prover can make the program {}.",
                      with_commas(statement.memory_words), bound, describe_requirement(statement)),
          describe_control(statement)};
}

}  // namespace zkm
