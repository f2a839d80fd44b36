#include "assembler/disassembler.h"

#include <algorithm>
#include <cctype>
#include <format>
#include <map>
#include <set>

#include "machine/code_map.h"
#include "machine/oracle_table.h"
#include "machine/text.h"

namespace zkm {
namespace {

using Labels = std::map<Address, std::string>;

std::string number(Word value) {
  const auto as_signed = static_cast<std::int32_t>(value);
  return as_signed > -4096 && as_signed < 4096 ? std::to_string(as_signed)
                                               : std::format("{:#x}", value);
}

std::string last_operand(const Instruction& instruction, const Labels& labels) {
  if (!instruction.has_immediate) return std::format("r{}", instruction.c);
  const Word value = instruction.immediate;
  if (is_jump(instruction.op) && labels.contains(value)) return labels.at(value);
  if (instruction.op == Op::kOracle && find_oracle(value))
    return std::string(find_oracle(value)->name);
  return number(value);
}

std::string spell(const Instruction& instruction, const Labels& labels) {
  std::string text(info(instruction.op).mnemonic);
  for (const OperandInfo& operand : info(instruction.op).operands) {
    text += ' ';
    text += operand.field == Field::kCOrImmediate
                ? last_operand(instruction, labels)
                : std::format("r{}", *register_in(instruction, operand.field));
  }
  return text;
}

// A symbol of a foreign image may be any text, and only a plain name can go into the listing.
bool is_usable_name(const std::string& key) {
  const auto plain = [](unsigned char c) { return std::isalnum(c) || c == '_' || c == '.'; };
  const bool like_register =
      key.starts_with('r') && key.find_first_not_of("0123456789", 1) == key.npos;
  return !key.empty() && (std::isalpha(static_cast<unsigned char>(key[0])) || key[0] == '_') &&
         std::ranges::all_of(key, plain) && !like_register && !key.starts_with("at_") &&
         std::ranges::count(oracle_table(), key, &OracleInfo::name) == 0;
}

Labels choose_labels(const Program& program) {
  const Image& image = program.image;
  const CodeMap code(image);
  Labels labels;
  std::set<std::string> taken;
  for (const Symbol& symbol : program.debug.code_symbols) {
    const std::string key = lower_case(symbol.name);
    if (code.index_of(symbol.address) && is_usable_name(key) && taken.insert(key).second) {
      labels.try_emplace(symbol.address, symbol.name);
    }
  }
  const auto mark = [&](Address address) {
    if (code.index_of(address)) labels.try_emplace(address, std::format("at_{:x}", address));
  };
  for (const Instruction& instruction : image.code) {
    if (is_jump(instruction.op) && instruction.has_immediate) mark(instruction.immediate);
  }
  if (image.entry != image.addresses.front()) mark(image.entry);
  if (image.fault_handler) mark(*image.fault_handler);
  for (const Address abort : image.aborts) mark(abort);
  if (image.exit) {
    mark(image.exit->success);
    mark(image.exit->failure);
  }
  return labels;
}

class Writer {
 public:
  explicit Writer(const Program& program)
      : image_(program.image), labels_(choose_labels(program)) {}

  Listing write() {
    write_settings();
    if (line_count_ > 0) line("");
    write_code();
    write_data();
    return std::move(listing_);
  }

 private:
  template <class... Arguments>
  void line(std::format_string<Arguments...> format, Arguments&&... arguments) {
    listing_.text += std::format(format, std::forward<Arguments>(arguments)...);
    listing_.text += '\n';
    ++line_count_;
  }

  void write_settings() {
    if (image_.stride != 1) line(".stride {}", image_.stride);
    if (image_.base != 0) line(".base {:#x}", image_.base);
    if (image_.static_words != 0 || !image_.data.empty()) line(".static {}", image_.static_words);
    if (image_.stack_top) line(".stack {:#x}", *image_.stack_top);
    for (const Range& guard : image_.guards) line(".guard {:#x} {:#x}", guard.first, guard.last);
    if (const auto& range = image_.reserved)
      line(".reserved {:#x} {:#x}", range->first, range->last);
    if (image_.statement_block) line(".statement {:#x}", *image_.statement_block);
    if (const auto& block = image_.reveal_block)
      line(".reveal {:#x} {}", block->address, block->capacity);
    if (image_.entry != image_.addresses.front()) line(".entry {}", labels_.at(image_.entry));
    if (image_.fault_handler) line(".memfault {}", labels_.at(*image_.fault_handler));
    for (const Address abort : image_.aborts) line(".abort {}", labels_.at(abort));
    if (const auto& exit = image_.exit) {
      line(".exit {} {}", labels_.at(exit->success), labels_.at(exit->failure));
    }
  }

  void write_code() {
    Address expected = 0;
    for (CodeIndex i = 0; i < image_.code.size(); ++i) {
      const Address address = image_.addresses[i];
      if (address != kNowhere) {
        if (address != expected) line(".code {:#x}", address);
        if (labels_.contains(address)) line("{}:", labels_.at(address));
        expected = address + image_.stride;
      }
      line("  {} {}", address == kNowhere ? '|' : ' ', spell(image_.code[i], labels_));
      listing_.lines.push_back(line_count_);
    }
  }

  void write_data() {
    constexpr std::size_t kWordsInLine = 8;
    for (const Segment& segment : image_.data) {
      line("");
      line(".data {:#x}", segment.address);
      for (std::size_t i = 0; i < segment.words.size(); i += kWordsInLine) {
        std::string words;
        for (std::size_t j = i; j < std::min(i + kWordsInLine, segment.words.size()); ++j) {
          words += ' ' + number(segment.words[j]);
        }
        line("    .word{}", words);
      }
    }
  }

  const Image& image_;
  Labels labels_;
  Listing listing_;
  std::uint32_t line_count_ = 0;
};

}  // namespace

Listing disassemble(const Program& program) { return Writer(program).write(); }

std::string to_string(const Instruction& instruction) { return spell(instruction, {}); }

}  // namespace zkm
