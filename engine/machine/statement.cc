#include "machine/statement.h"

#include <algorithm>
#include <array>
#include <bit>
#include <format>
#include <numeric>
#include <utility>

#include "machine/address_space.h"
#include "machine/error.h"
#include "machine/text.h"

namespace zkm {
namespace {

constexpr std::array<std::string_view, 3> kAcceptNames{"qed", "exit", "fault"};

// With a longer one, the smallest levels may never hold the three registers of an instruction in
// turn.
constexpr Delay kMaxRegisterDelay{1, 2};
constexpr Delay kMaxDelay{16, 1};

void validate_delay(Delay delay, Delay most, std::string_view name) {
  if (delay.denominator == 0 || std::uint64_t{delay.numerator} * most.denominator >
                                    std::uint64_t{most.numerator} * delay.denominator) {
    throw InputError(std::format("the {} may be at most {}", name, to_string(most)));
  }
}

// The words from the image's base that must exist before the program starts.
std::uint64_t words_needed(const Image& image, std::size_t public_bytes) {
  std::uint64_t needed = image.static_words;
  const auto cover = [&](Address address, std::uint64_t words) {
    if (address < image.base) return;
    needed = std::max(needed, ((address - image.base) / image.stride) + words);
  };
  for (const Segment& segment : image.data) cover(segment.address, segment.words.size());
  if (image.statement_block) cover(*image.statement_block, 2 + ((public_bytes + 3) / 4));
  if (const auto& block = image.reveal_block) {
    cover(block->address, 1 + ((std::uint64_t{block->capacity} + 3) / 4));
  }
  return needed;
}

void validate_memory(const Statement& statement) {
  const Image& image = *statement.image;
  if (statement.memory_words == 0 || statement.memory_words > kMaxMemoryWords) {
    throw InputError(
        std::format("the memory size must be from 1 to {} words", with_commas(kMaxMemoryWords)));
  }
  const AddressSpace space(image, statement.memory_words);
  const std::uint64_t needed = words_needed(image, statement.public_input.size());
  if (needed > (space.main_end() - image.base) / image.stride) {
    throw InputError(std::format(
        "the program and its public input need {} words of memory, and the statement gives {}; "
        "raise it with --memory",
        with_commas(image.stack_top ? ((needed * 4) + 2) / 3 : needed),
        with_commas(statement.memory_words)));
  }

  const auto require = [&](Address first, std::uint64_t words, std::string_view what) {
    const auto first_index = space.index_of(first);
    const auto last_index =
        space.index_of(static_cast<Address>(first + ((words - 1) * image.stride)));
    if (!first_index || !last_index || *last_index - *first_index != words - 1) {
      throw InputError(std::format("{} at {:#x} lies in a guard or outside memory", what, first));
    }
  };
  for (const Segment& segment : image.data) require(segment.address, segment.words.size(), "data");
  if (image.statement_block) {
    require(*image.statement_block, 2 + ((statement.public_input.size() + 3) / 4),
            "the statement block");
  }
  if (const auto& block = image.reveal_block) {
    require(block->address, 1 + ((block->capacity + 3) / 4), "the reveal block");
  }
}

}  // namespace

Delay parse_delay(std::string_view text) {
  if (text == "strict") return {};
  const std::size_t mark = std::min(text.find_first_of("/."), text.size());
  const std::string_view after = text.substr(std::min(mark + 1, text.size()));
  std::optional<std::uint64_t> numerator = parse_number(text.substr(0, mark));
  std::optional<std::uint64_t> denominator = mark == text.size() ? 1 : parse_number(after);
  if (text.contains('.') && after.size() <= 6) {
    numerator = parse_number(std::string(text.substr(0, mark)).append(after));
    denominator = parse_number("1" + std::string(after.size(), '0'));
  } else if (text.contains('.')) {
    denominator.reset();
  }
  if (!numerator || !denominator || *denominator == 0 ||
      std::max(*numerator, *denominator) > 100'000'000) {
    throw InputError(
        std::format("{} is not a delay; write a fraction such as 1/2, or strict", quote(text)));
  }
  const std::uint64_t common = std::gcd(*numerator, *denominator);
  return {static_cast<Word>(*numerator / common), static_cast<Word>(*denominator / common)};
}

std::string to_string(Delay delay) {
  if (delay.numerator == 0) return "strict";
  if (delay.denominator == 1) return std::to_string(delay.numerator);
  return std::format("{}/{}", delay.numerator, delay.denominator);
}

Accept parse_accept(std::string_view text) {
  const auto found = std::ranges::find(kAcceptNames, text);
  if (found == kAcceptNames.end()) {
    throw InputError(
        std::format("{} is not an accepting condition; write qed, exit or fault", quote(text)));
  }
  return static_cast<Accept>(found - kAcceptNames.begin());
}

std::string_view to_string(Accept accept) { return kAcceptNames[std::to_underlying(accept)]; }

std::optional<Address> fault_handler(const Statement& statement) {
  // A statement about a fault is settled by the first one.
  return statement.accept == Accept::kFault ? std::nullopt : statement.image->fault_handler;
}

Word default_memory_words(const Image& image) {
  // A program with a stack is compiled C, which expects room for a heap as well.
  const std::uint64_t least = image.stack_top ? 1U << 17 : 1U << 15;
  const std::uint64_t wanted = std::bit_ceil(std::max(least, 2 * words_needed(image, 0)));
  return static_cast<Word>(std::min<std::uint64_t>(wanted, kMaxMemoryWords));
}

void validate(const Statement& statement) {
  if (!statement.public_input.empty() && !statement.image->statement_block) {
    throw InputError("there is public input, but the program has no .statement block to hold it");
  }
  if (statement.accept == Accept::kExit && !statement.image->exit) {
    throw InputError("the statement accepts an exit, but the program has no .exit points");
  }
  validate_delay(statement.delay, kMaxDelay, "delay");
  validate_delay(statement.register_delay, kMaxRegisterDelay, "registers' delay");
  validate_memory(statement);
}

}  // namespace zkm
