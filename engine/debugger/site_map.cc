#include "debugger/site_map.h"

#include <algorithm>
#include <utility>

#include "machine/code_map.h"
#include "machine/functions.h"

namespace zkm {
namespace {

constexpr Register kReturnAddress = 1;

SiteMap::Flow flow_at(const Image& image, CodeIndex index) {
  const std::vector<Instruction>& code = image.code;
  const Instruction& instruction = code[index];
  if (instruction.op == Op::kCall) return SiteMap::Flow::kCall;
  if (instruction.op != Op::kJmp) return SiteMap::Flow::kOther;
  // The core has no CALL: it takes the return address with PC, and jumps.
  if (index > 0 && code[index - 1].op == Op::kPc) return SiteMap::Flow::kCall;
  if (instruction.has_immediate) return SiteMap::Flow::kOther;
  const bool is_compiled = image.stack_top && image.stride == 4;
  return is_compiled && instruction.c == kReturnAddress ? SiteMap::Flow::kReturn
                                                        : SiteMap::Flow::kIndirectJump;
}

const Symbol* at_or_before(const std::vector<Symbol>& symbols, Address address) {
  const auto after = std::ranges::upper_bound(symbols, address, {}, &Symbol::address);
  return after == symbols.begin() ? nullptr : &*std::prev(after);
}

}  // namespace

SiteMap::SiteMap(const Image& image, DebugInfo debug)
    : debug_(std::move(debug)), sites_(image.code.size() + 1) {
  const CodeMap code(image);
  for (const Symbol& symbol : debug_.code_symbols) {
    const auto start = code.index_of(symbol.address);
    if (start && symbol.size != 0 && !is_layers(symbol)) sites_[*start].starts_function = true;
  }
  for (CodeIndex index = 0; index < image.code.size(); ++index) {
    const Instruction& instruction = image.code[index];
    const Address address = code.entries()[index].group;
    const CodeIndex target = code.entries()[index].target;
    sites_[index].flow = flow_at(image, index);
    if (sites_[index].flow == Flow::kOther && instruction.op == Op::kJmp &&
        target != CodeMap::kUnresolved && sites_[target].starts_function &&
        symbol_at(debug_, address) != symbol_at(debug_, instruction.immediate)) {
      sites_[index].flow = Flow::kTailCall;
    }
  }
  for (CodeIndex index = 0; index < debug_.lines.size(); ++index) {
    const SourceLine& line = debug_.lines[index];
    if (line.line == 0 || debug_.files[line.file].library) continue;
    sites_[index].line = line;
    has_user_code_ = true;
  }
}

std::optional<Location> SiteMap::location(std::optional<CodeIndex> index) const {
  if (!index || !sites_[*index].is_users()) return std::nullopt;
  const SourceLine& line = sites_[*index].line;
  return Location{debug_.files[line.file].path, line.line};
}

std::optional<SourceLine> SiteMap::next_line_with_code(const Location& location) const {
  const auto file =
      std::ranges::find(debug_.files, location.path, &DebugInfo::File::path) - debug_.files.begin();
  std::optional<SourceLine> best;
  for (const Site& site : sites_) {
    if (!site.is_users() || std::cmp_not_equal(site.line.file, file)) continue;
    if (site.line.line >= location.line && (!best || site.line.line < best->line)) best = site.line;
  }
  return best;
}

std::optional<std::string> SiteMap::code_symbol(Address address) const {
  const Symbol* symbol = at_or_before(debug_.code_symbols, address);
  return symbol ? std::optional(symbol->name) : std::nullopt;
}

std::optional<std::string> SiteMap::data_symbol(Address address) const {
  const Symbol* symbol = at_or_before(debug_.data_symbols, address);
  if (symbol == nullptr) return std::nullopt;
  const Word offset = address - symbol->address;
  if (offset == 0) return symbol->name;
  if (offset < symbol->size) return symbol->name + '+' + std::to_string(offset);
  return std::nullopt;
}

}  // namespace zkm
