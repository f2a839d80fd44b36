#include "assembler/assembler.h"

#include <algorithm>
#include <format>
#include <utility>

#include "assembler/directives.h"
#include "assembler/encoding.h"
#include "assembler/suggestion.h"
#include "machine/error.h"
#include "machine/text.h"

namespace zkm {
namespace zkasm {
namespace {

// Checks a directive against its row of the table, and returns its operands.
std::vector<Tokens> directive_operands(Tokens tokens) {
  const Token& name = tokens.front();
  const auto table = directive_table();
  const auto row = std::ranges::find(table, name.key(), &DirectiveInfo::name);
  if (row == table.end()) {
    std::vector<std::string_view> known;
    for (const DirectiveInfo& directive : table) known.push_back(directive.name);
    throw SourceError(name, std::format("{} is not a directive; {}", quote(name.text),
                                        suggest(name.text, known, "see docs/zkasm.md")));
  }
  auto operands = split_operands(tokens.subspan(1));
  const auto listed = static_cast<std::size_t>(1 + std::ranges::count(row->operands, ' '));
  if ((operands.size() < listed && !row->operands.starts_with('[')) ||
      (operands.size() > listed && !row->operands.ends_with("…"))) {
    throw SourceError(name, std::format("write {} {}", row->name, row->operands));
  }
  return operands;
}

// The first pass gives everything its address. What may name a later label waits for the second.
class Assembler {
 public:
  explicit Assembler(const SourceReader& read) : expander_(read, reporter_) {}

  BuildResult assemble(const std::string& path) {
    const std::vector<Line> lines = expander_.expand(path);
    for (const Line& line : lines) reporter_.attempt([&] { lay_out(line); });
    scratch_is_closed_ = uses_extended_instructions(image_);
    for (const auto& work : second_pass_) reporter_.attempt(work);
    if (reporter_.errors.empty()) reporter_.attempt([&] { finish(); });

    if (!reporter_.errors.empty()) {
      std::ranges::stable_sort(reporter_.errors, {}, [](const Diagnostic& error) {
        return std::tie(error.file, error.line);
      });
      return {std::nullopt, std::move(reporter_.errors)};
    }
    debug_.files = std::move(reporter_.files);
    return {Program{std::move(image_), std::move(debug_)}, {}};
  }

 private:
  void lay_out(const Line& line) {
    const Tokens tokens = line.tokens;
    if (tokens.size() == 2 && tokens[1].is(":")) return add_label(tokens[0]);
    if (tokens[0].kind == Token::Kind::kDirective)
      return obey(tokens[0], directive_operands(tokens));
    add_instruction(tokens, line.origin);
  }

  void add_label(const Token& name) {
    const auto address = static_cast<Address>(in_data_ ? data_address_ : code_address_);
    symbols_.define_label(name, address);
    if (name.scope != 0) return;
    (in_data_ ? debug_.data_symbols : debug_.code_symbols)
        .push_back({std::string(name.text), address});
  }

  void add_instruction(Tokens tokens, SourceLine origin) {
    const bool continues = tokens[0].is("|") && tokens.size() > 1;
    tokens = tokens.subspan(continues ? 1 : 0);
    const Token& mnemonic = tokens[0];
    const Op op = find_op(mnemonic, expander_);
    if (in_data_) throw SourceError(mnemonic, "this is in .data; put .code before it");
    if (continues && image_.code.empty()) {
      throw SourceError(mnemonic, "this instruction needs an address of its own; remove the |");
    }
    if (is_part_word_access(op) && image_.stride != 4) {
      throw SourceError(mnemonic, "this needs byte addresses; start the program with .stride 4");
    }
    if (code_address_ >= kCodeEnd) throw SourceError(mnemonic, "this is past the last address");

    second_pass_.emplace_back([this, op, tokens, index = image_.code.size()] {
      image_.code[index] = encode(op, tokens, symbols_, scratch_is_closed_);
    });
    image_.code.push_back({.op = op});
    image_.addresses.push_back(continues ? kNowhere : static_cast<Address>(code_address_));
    debug_.lines.push_back(origin);
    if (!continues) code_address_ += image_.stride;
  }

  void obey(const Token& directive, const std::vector<Tokens>& operands) {
    const std::string name = directive.key();
    if (name == ".const") {
      symbols_.define_constant(operands[0].back(), operands[1]);
    } else if (name == ".stride" || name == ".base") {
      set_addressing(directive, operands[0]);
    } else if (name == ".code" || name == ".data") {
      in_data_ = name == ".data";
      if (!operands.empty()) move_to(operands[0]);
    } else if (name == ".word" || name == ".zero" || name == ".string") {
      if (!in_data_)
        throw SourceError(directive, "this is among the instructions; put .data before it");
      add_data(name, operands);
    } else {
      if (name != ".guard" && name != ".abort" && !settings_.insert(name).second) {
        throw SourceError(directive, std::format("there is a {} already; keep one of them", name));
      }
      second_pass_.emplace_back([this, name, operands] { apply_setting(name, operands); });
    }
  }

  void set_addressing(const Token& directive, Tokens operand) {
    if (!image_.code.empty() || data_address_ != image_.base) {
      throw SourceError(directive, "this must come before all instructions and data; move it up");
    }
    if (directive.key() == ".base") {
      data_address_ = image_.base = aligned(operand);
      return;
    }
    const Word stride = symbols_.value_of(operand);
    if (stride != 1 && stride != 4) throw SourceError(operand.front(), "the stride is 1 or 4");
    image_.stride = stride;
  }

  void move_to(Tokens operand) {
    const Address address = aligned(operand);
    if (!in_data_ && address < code_address_) {
      throw SourceError(operand.front(),
                        std::format("code has reached {:#x} already; go higher", code_address_));
    }
    if (!in_data_ && address > code_address_ && !image_.code.empty() &&
        can_run_on(image_.code.back().op)) {
      throw SourceError(operand.front(),
                        "the code above can run on into this gap; end it with JMP or HALT");
    }
    (in_data_ ? data_address_ : code_address_) = address;
    segment_is_open_ = false;
  }

  void add_data(const std::string& directive, const std::vector<Tokens>& operands) {
    const Token& first = operands[0].front();
    if (directive == ".zero") {
      segment_is_open_ = false;
      advance_data(symbols_.value_of(operands[0]), first);
    } else if (directive == ".string") {
      if (first.kind != Token::Kind::kString) throw SourceError(first, "put the text in quotes");
      const std::string text = unescape(first) + '\0';
      for (std::size_t i = 0; i < text.size(); ++i) {
        if (i % image_.stride == 0) add_word(first);
        image_.data.back().words.back() |= Word{static_cast<std::uint8_t>(text[i])}
                                           << (i % image_.stride * 8);
      }
    } else {
      for (const Tokens operand : operands) {
        add_word(operand.front());
        second_pass_.emplace_back([this, operand, segment = image_.data.size() - 1,
                                   word = image_.data.back().words.size() - 1] {
          image_.data[segment].words[word] = symbols_.value_of(operand);
        });
      }
    }
  }

  void add_word(const Token& at) {
    const auto address = static_cast<Address>(data_address_);
    advance_data(1, at);
    if (!std::exchange(segment_is_open_, true)) image_.data.push_back({address, {}});
    image_.data.back().words.push_back(0);
  }

  void advance_data(std::uint64_t words, const Token& at) {
    const std::uint64_t end = data_address_ + (words * image_.stride);
    if (end > kAddressCount) throw SourceError(at, "this runs past the last address");
    data_address_ = end;
    if (end < image_.base) return;
    image_.static_words =
        std::max(image_.static_words, static_cast<Word>((end - image_.base) / image_.stride));
  }

  void apply_setting(const std::string& name, const std::vector<Tokens>& operands) {
    const Tokens first = operands.front();
    const Tokens last = operands.back();
    if (name == ".entry") image_.entry = code_address(first);
    if (name == ".memfault") image_.fault_handler = code_address(first);
    if (name == ".exit") image_.exit = {code_address(first), code_address(last)};
    if (name == ".abort") image_.aborts.push_back(code_address(first));
    if (name == ".statement") image_.statement_block = aligned(first);
    if (name == ".reveal") image_.reveal_block = {aligned(first), symbols_.value_of(last)};
    if (name == ".stack") image_.stack_top = aligned(first);
    if (name == ".static") image_.static_words = symbols_.value_of(first);
    if (name == ".guard") image_.guards.push_back(range(first, last));
    if (name == ".reserved") image_.reserved = range(first, last);
  }

  Range range(Tokens first, Tokens last) {
    const Range addresses{aligned(first), symbols_.value_of(last) | (image_.stride - 1)};
    if (addresses.first <= addresses.last) return addresses;
    throw SourceError(last.front(), "this is the range's last address, so not below its first");
  }

  Address aligned(Tokens operand) {
    const Address address = symbols_.value_of(operand);
    if (address % image_.stride == 0) return address;
    throw SourceError(operand.front(), "this address must be a multiple of 4");
  }

  Address code_address(Tokens operand) {
    const Address address = symbols_.value_of(operand);
    if (address != kNowhere && std::ranges::count(image_.addresses, address) != 0) return address;
    throw SourceError(operand.front(), "no instruction has this address; name the label of one");
  }

  void finish() {
    if (image_.code.empty())
      throw SourceError({}, "there are no instructions; a proof ends with QED");
    if (!settings_.contains(".entry")) image_.entry = image_.addresses.front();
    std::ranges::sort(image_.aborts);
    std::ranges::sort(image_.guards, {}, &Range::first);
    std::ranges::sort(image_.data, {}, &Segment::address);
    std::ranges::stable_sort(debug_.data_symbols, {}, &Symbol::address);
    try {
      validate(image_);
    } catch (const InputError& error) {
      throw SourceError({}, error.what());
    }
  }

  Reporter reporter_;
  Expander expander_;
  Symbols symbols_;
  std::vector<std::function<void()>> second_pass_;
  std::set<std::string> settings_;

  Image image_;
  DebugInfo debug_;
  std::uint64_t code_address_ = 0;
  std::uint64_t data_address_ = 0;
  bool in_data_ = false;
  bool segment_is_open_ = false;
  bool scratch_is_closed_ = false;
};

}  // namespace
}  // namespace zkasm

BuildResult assemble(const std::string& path, const SourceReader& read) {
  return zkasm::Assembler(read).assemble(path);
}

}  // namespace zkm
