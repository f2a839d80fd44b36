#include "machine/statement.h"

#include <algorithm>
#include <array>
#include <bit>
#include <format>
#include <numeric>
#include <ranges>
#include <utility>

#include "machine/address_space.h"
#include "machine/error.h"
#include "machine/statement_block.h"
#include "machine/text.h"

namespace zkm {
namespace {

constexpr std::array<std::string_view, 4> kAcceptNames{"qed", "exit", "fault", "abort"};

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
std::uint64_t words_needed(const Image& image, std::size_t block_words) {
  std::uint64_t needed = image.static_words;
  const auto cover = [&](Address address, std::uint64_t words) {
    if (address < image.base) return;
    needed = std::max(needed, ((address - image.base) / image.stride) + words);
  };
  for (const Segment& segment : image.data) cover(segment.address, segment.words.size());
  if (image.statement_block) cover(*image.statement_block, block_words);
  if (const auto& block = image.reveal_block) {
    cover(block->address, 1 + ((std::uint64_t{block->capacity} + 3) / 4));
  }
  return needed;
}

void validate_ending(const Statement& statement) {
  if (statement.accept == Accept::kExit && !statement.image->exit) {
    throw InputError("the statement accepts an exit, but the program has no .exit points");
  }
  if (statement.accept == Accept::kAbort && statement.image->aborts.empty()) {
    throw InputError("the statement accepts an abort, but the program has no .abort point");
  }
  if (statement.fault_in && statement.accept != Accept::kFault) {
    throw InputError("--fault-in says where a fault happens, so it needs --accept fault");
  }
  if (statement.fault_in && std::ranges::any_of(statement.fault_in->code, [](const Range& range) {
        return range.first > range.last;
      })) {
    throw InputError("the place of the fault is no range of code");
  }
}

void validate_public_parts(const Statement& statement) {
  const Image& image = *statement.image;
  if (!statement.public_input.empty() && !image.statement_block) {
    throw InputError("there is public input, but the program has no .statement block to hold it");
  }
  const bool fixes_inputs = statement.public_arguments || !statement.public_files.empty();
  if (fixes_inputs && !has_system_call_layer(image)) {
    throw InputError("only a C program has arguments and files to fix; use --public for zkasm");
  }
  for (const std::string& argument :
       statement.public_arguments.value_or(std::vector<std::string>{})) {
    if (argument.contains('\0')) throw InputError("an argument cannot hold a zero byte");
  }
  for (const auto& [path, content] : statement.public_files) {
    const auto is_name = [](auto part) {
      const std::string_view name(part);
      return !name.empty() && name != "." && name != ".." && !name.contains('\0');
    };
    if (path.empty() || path.size() > kMaxPublicPathBytes ||
        !std::ranges::all_of(std::views::split(path, '/'), is_name)) {
      throw InputError(std::format(
          "{} cannot name a public file; give a plain path of up to {} bytes, such as etc/config",
          quote(path), kMaxPublicPathBytes));
    }
    const auto below = statement.public_files.lower_bound(path + '/');
    if (below != statement.public_files.end() && below->first.starts_with(path + '/')) {
      throw InputError(std::format("{} cannot be both a public file and a folder", quote(path)));
    }
  }
}

void validate_memory(const Statement& statement) {
  const Image& image = *statement.image;
  if (statement.memory_words == 0 || statement.memory_words > kMaxMemoryWords) {
    throw InputError(
        std::format("the memory size must be from 1 to {} words", with_commas(kMaxMemoryWords)));
  }
  const AddressSpace space(statement);
  const std::size_t block_words =
      image.statement_block ? statement_block(statement, space).size() : 0;
  const std::uint64_t needed = words_needed(image, block_words);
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
    require(*image.statement_block, block_words, "the statement block");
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
    throw InputError(std::format(
        "{} is not an accepting condition; write qed, exit, fault or abort", quote(text)));
  }
  return static_cast<Accept>(found - kAcceptNames.begin());
}

std::string_view to_string(Accept accept) { return kAcceptNames[std::to_underlying(accept)]; }

AlsoFaults parse_also_faults(std::string_view text) {
  AlsoFaults also;
  if (text == "none") return also;
  for (const auto piece : std::views::split(text, ',')) {
    const std::string_view kind(piece);
    bool* counted = kind == "stack"         ? &also.stack
                    : kind == "unaligned"   ? &also.unaligned
                    : kind == "heap"        ? &also.heap
                    : kind == "unsupported" ? &also.unsupported
                                            : nullptr;
    if (counted == nullptr) {
      throw InputError(
          std::format("{} is not a kind of fault; write none, or any of stack, unaligned, heap and "
                      "unsupported between commas",
                      quote(kind)));
    }
    *counted = true;
  }
  return also;
}

bool is_about_a_bug(const Statement& statement) {
  return statement.accept == Accept::kFault || statement.accept == Accept::kAbort;
}

std::optional<Address> fault_handler(const Statement& statement) {
  // A statement about a fault is settled by the first one.
  return statement.accept == Accept::kFault ? std::nullopt : statement.image->fault_handler;
}

Word default_memory_words(Statement statement) {
  const Image& image = *statement.image;
  statement.memory_words = 0;  // The block's size does not depend on it.
  const std::size_t block_words =
      image.statement_block ? statement_block(statement, AddressSpace(statement)).size() : 0;
  // A program with a stack is compiled C, which expects room for a heap as well.
  const std::uint64_t least = image.stack_top ? 1U << 17 : 1U << 15;
  const std::uint64_t wanted = std::bit_ceil(std::max(least, 2 * words_needed(image, block_words)));
  return static_cast<Word>(std::min<std::uint64_t>(wanted, kMaxMemoryWords));
}

void validate(const Statement& statement) {
  validate_ending(statement);
  validate_public_parts(statement);
  validate_delay(statement.delay, kMaxDelay, "delay");
  validate_delay(statement.register_delay, kMaxRegisterDelay, "registers' delay");
  validate_memory(statement);
}

}  // namespace zkm
