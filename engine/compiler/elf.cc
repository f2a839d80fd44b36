#include "compiler/elf.h"

#include <algorithm>
#include <format>
#include <tuple>
#include <utility>

#include "machine/error.h"

namespace zkm {
namespace {

using View = std::span<const std::uint8_t>;

// The offsets in this file are those of the System V ABI's 32-bit structures.
constexpr Word kProgramHeaderBytes = 32, kSectionHeaderBytes = 40, kSymbolBytes = 16;
constexpr Word kLittleEndian32 = 0x0101, kExecutable = 2, kRiscV = 243;
constexpr Word kUsesCompressed = 1, kUsesFloatRegisters = 6;
constexpr Word kSegmentInterpreter = 3, kSegmentTls = 7;
constexpr Word kSectionNull = 0, kSectionSymbols = 2, kSectionZeros = 8;
constexpr Word kSectionLibraries = 0x6fff4c04;  // SHT_LLVM_DEPENDENT_LIBRARIES.
constexpr Word kWritable = 1, kAllocated = 2, kInstructions = 4, kThreadLocal = 0x400;
constexpr Word kSymbolUntyped = 0, kSymbolObject = 1, kSymbolFunction = 2, kSymbolLocal = 0;
constexpr std::size_t kMaxNameBytes = 256;

void require(bool condition, std::string_view problem) {
  if (!condition) throw InputError(std::format("the ELF file {}", problem));
}

View slice(View bytes, std::uint64_t offset, std::uint64_t size) {
  require(offset + size <= bytes.size(), "is cut short or damaged");
  return bytes.subspan(offset, size);
}

Word half_at(View bytes, std::uint64_t offset) {
  const View half = slice(bytes, offset, 2);
  return half[0] | Word{half[1]} << 8;
}

std::string_view name_at(View names, Word offset) {
  require(offset < names.size(), "has a name outside its table");
  const View most = names.subspan(offset, std::min(names.size() - offset, kMaxNameBytes));
  return {reinterpret_cast<const char*>(most.data()),
          static_cast<std::size_t>(std::ranges::find(most, 0) - most.begin())};
}

void check_header(View file) {
  require(is_elf(file), "does not start as one");
  require(half_at(file, 4) == kLittleEndian32 && half_at(file, 18) == kRiscV,
          "is not for 32-bit RISC-V; build it for riscv32-linux-musl");
  require(half_at(file, 16) == kExecutable, "is not a static executable; link it with -static");
  require((word_at(file, 36) & (kUsesCompressed | kUsesFloatRegisters)) == 0,
          "uses compressed or floating-point instructions; build it, and its C library, with "
          "-march=rv32ima -mabi=ilp32");
}

void read_program_headers(View file, Elf& elf) {
  const View table = slice(file, word_at(file, 28), half_at(file, 44) * kProgramHeaderBytes);
  for (std::size_t at = 0; at < table.size(); at += kProgramHeaderBytes) {
    const Word type = word_at(table, at);
    require(type != kSegmentInterpreter, "is linked dynamically; link it with -static");
    if (type != kSegmentTls) continue;
    std::size_t field = at;
    for (Word& word : elf.tls_header.emplace())
      word = word_at(table, std::exchange(field, field + 4));
  }
}

View section_table(View file) {
  const Word start = word_at(file, 32);
  std::uint64_t count = half_at(file, 48);
  // A count too large for the file's header is the size of the first section.
  if (count == 0 && start != 0) count = word_at(file, start + 20);
  require(count != 0, "has no section headers; strip it less");
  return slice(file, start, count * kSectionHeaderBytes);
}

std::vector<Elf::Section> read_sections(View file) {
  const View table = section_table(file);
  const View names_header =
      slice(table, half_at(file, 50) * kSectionHeaderBytes, kSectionHeaderBytes);
  const View names = slice(file, word_at(names_header, 16), word_at(names_header, 20));

  std::vector<Elf::Section> sections;
  for (std::size_t at = 0; at < table.size(); at += kSectionHeaderBytes) {
    Elf::Section section{.name = name_at(names, word_at(table, at)),
                         .type = word_at(table, at + 4),
                         .flags = word_at(table, at + 8),
                         .address = word_at(table, at + 12),
                         .size = word_at(table, at + 20),
                         .link = word_at(table, at + 24)};
    if (section.type != kSectionZeros && section.type != kSectionNull) {
      section.content = slice(file, word_at(table, at + 16), section.size);
    }
    require(section.end() >= section.address, "has a section past the last address");
    sections.push_back(section);
  }
  return sections;
}

void sort_disjoint(std::vector<Elf::Section>& sections) {
  std::ranges::sort(sections, {}, &Elf::Section::address);
  const auto overlap = [](const auto& first, const auto& next) {
    return first.end() > next.address;
  };
  require(std::ranges::adjacent_find(sections, overlap) == sections.end(),
          "has overlapping sections");
}

// Of several names for one address, keeps the one that a programmer would write.
void sort_unique(std::vector<Symbol>& symbols) {
  std::ranges::sort(symbols, {}, [](const Symbol& symbol) {
    return std::tuple(symbol.address, symbol.size == 0, symbol.name.find_first_not_of('_'),
                      symbol.name.size(), std::string_view(symbol.name));
  });
  symbols.erase(std::ranges::unique(symbols, {}, &Symbol::address).begin(), symbols.end());
}

void read_symbols(Elf& elf) {
  const auto table = std::ranges::find(elf.sections, kSectionSymbols, &Elf::Section::type);
  if (table == elf.sections.end()) return;
  require(table->link < elf.sections.size(), "has symbols without names");

  for (std::size_t at = 0; at + kSymbolBytes <= table->content.size(); at += kSymbolBytes) {
    const View entry = table->content.subspan(at, kSymbolBytes);
    const Word type = entry[12] & 15, binding = entry[12] >> 4, home = half_at(entry, 14);
    if (home >= elf.sections.size() || (type == kSymbolUntyped && binding == kSymbolLocal))
      continue;

    const Elf::Section& section = elf.sections[home];
    Symbol symbol{std::string(name_at(elf.sections[table->link].content, word_at(entry, 0))),
                  word_at(entry, 4), word_at(entry, 8)};
    if (symbol.name.empty() || symbol.name.starts_with(".L")) continue;
    if (symbol.address < section.address || symbol.address >= section.end()) continue;
    if (section.is_code() && (type == kSymbolFunction || type == kSymbolUntyped)) {
      elf.functions.push_back(std::move(symbol));
    } else if (section.is_data() && type == kSymbolObject) {
      elf.variables.push_back(std::move(symbol));
    }
  }
  sort_unique(elf.functions);
  sort_unique(elf.variables);
}

}  // namespace

bool Elf::Section::is_code() const {
  return (flags & kAllocated) && (flags & kInstructions) && !content.empty();
}

bool Elf::Section::is_data() const {
  // Thread-local zeros only say how much each thread gets, and take no addresses.
  const bool takes_addresses = size != 0 && !((flags & kThreadLocal) && type == kSectionZeros);
  return (flags & kAllocated) && !(flags & kInstructions) && takes_addresses;
}

bool Elf::Section::is_writable() const { return (flags & kWritable) != 0; }

Word word_at(View bytes, std::uint64_t offset) {
  return half_at(bytes, offset) | half_at(bytes, offset + 2) << 16;
}

bool is_elf(View bytes) { return bytes.size() >= 4 && word_at(bytes, 0) == 0x464c457f; }

bool names_libraries(View object) {
  const View table = section_table(object);
  for (std::size_t at = 0; at < table.size(); at += kSectionHeaderBytes) {
    if (word_at(table, at + 4) == kSectionLibraries) return true;
  }
  return false;
}

Elf read_elf(View bytes) {
  check_header(bytes);
  Elf elf{.entry = word_at(bytes, 24)};
  read_program_headers(bytes, elf);
  elf.sections = read_sections(bytes);
  for (const Elf::Section& section : elf.sections) {
    if (section.is_code()) elf.code.push_back(section);
    if (section.is_data()) elf.data.push_back(section);
  }
  require(!elf.code.empty(), "has no code");
  sort_disjoint(elf.code);
  sort_disjoint(elf.data);
  read_symbols(elf);
  return elf;
}

}  // namespace zkm
