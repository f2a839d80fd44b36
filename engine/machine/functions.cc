#include "machine/functions.h"

#include <algorithm>
#include <ranges>

namespace zkm {
namespace {

// Compilers name the parts and special copies of `f` as in `f.cold` and `f.specialized.1`.
bool is_part_of(std::string_view symbol, std::string_view function) {
  return symbol == function || symbol.substr(0, symbol.find('.')) == function;
}

auto first_symbol_after(const DebugInfo& debug, Address address) {
  return std::ranges::upper_bound(debug.code_symbols, address, {}, &Symbol::address);
}

Address end_of(const Symbol& symbol, const DebugInfo& debug, const Image& image) {
  if (symbol.size != 0) return symbol.address + symbol.size;
  const auto next = first_symbol_after(debug, symbol.address);
  if (next != debug.code_symbols.end()) return next->address;
  return *std::ranges::find_if(image.addresses | std::views::reverse, [](Address address) {
    return address != kNowhere;
  }) + image.stride;
}

// An instruction without a line goes with the nearest before it that has one.
bool is_in_library(const DebugInfo& debug, CodeIndex site) {
  if (debug.lines.empty()) return false;
  while (site > 0 && debug.lines[site].line == 0) --site;
  return debug.lines[site].line != 0 && debug.files[debug.lines[site].file].library;
}

std::vector<Range> merged(std::vector<Range> ranges) {
  std::ranges::sort(ranges, {}, &Range::first);
  std::vector<Range> result;
  for (const Range& range : ranges) {
    if (result.empty() || range.first > std::uint64_t{result.back().last} + 1) {
      result.push_back(range);
    } else {
      result.back().last = std::max(result.back().last, range.last);
    }
  }
  return result;
}

}  // namespace

std::vector<Range> code_of_function(const DebugInfo& debug, const Image& image,
                                    std::string_view name) {
  std::vector<Range> candidates;
  for (const Symbol& symbol : debug.code_symbols) {
    if (!is_part_of(symbol.name, name)) continue;
    const Address end = end_of(symbol, debug, image);
    if (end > symbol.address) candidates.push_back({symbol.address, end - 1});
  }

  for (const InlinedCall& call : debug.inlined_calls) {
    if (call.function == name)
      candidates.insert(candidates.end(), call.code.begin(), call.code.end());
  }
  candidates = merged(std::move(candidates));

  std::vector<Range> anyones;
  std::vector<Range> users;
  auto candidate = candidates.begin();
  for (CodeIndex site = 0; site < image.addresses.size(); ++site) {
    const Address address = image.addresses[site];
    if (address == kNowhere) continue;
    while (candidate != candidates.end() && candidate->last < address) ++candidate;
    if (candidate == candidates.end()) break;
    if (!candidate->contains(address)) continue;
    const auto calls = inlined_calls_at(debug, address);
    if (!calls.empty() && calls.back()->function != name) continue;
    anyones.push_back({address, address + image.stride - 1});
    if (!is_in_library(debug, site)) users.push_back(anyones.back());
  }
  return merged(users.empty() ? std::move(anyones) : std::move(users));
}

const Symbol* symbol_at(const DebugInfo& debug, Address address) {
  const auto after = first_symbol_after(debug, address);
  if (after == debug.code_symbols.begin()) return nullptr;
  const Symbol& symbol = *std::prev(after);
  return symbol.size == 0 || address - symbol.address < symbol.size ? &symbol : nullptr;
}

std::vector<const InlinedCall*> inlined_calls_at(const DebugInfo& debug, Address address) {
  const auto holds = [&](const Range& range) { return range.contains(address); };
  std::vector<const InlinedCall*> calls;
  for (const InlinedCall& call : debug.inlined_calls) {
    if (std::ranges::any_of(call.code, holds)) calls.push_back(&call);
  }
  return calls;
}

std::string function_at(const DebugInfo& debug, Address address) {
  const std::vector<const InlinedCall*> calls = inlined_calls_at(debug, address);
  if (!calls.empty()) return calls.back()->function;
  const Symbol* symbol = symbol_at(debug, address);
  return symbol != nullptr ? symbol->name : "";
}

}  // namespace zkm
