#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "machine/debug_info.h"

namespace zkm {

// A static RV32 executable. It points into the bytes from which it was read.
struct Elf {
  struct Section {
    std::string_view name;
    Word type = 0;
    Word flags = 0;
    Address address = 0;
    Word size = 0;
    Word link = 0;
    std::span<const std::uint8_t> content;  // Empty where it starts as zero.

    [[nodiscard]] bool is_code() const;
    [[nodiscard]] bool is_data() const;
    [[nodiscard]] bool is_writable() const;
    [[nodiscard]] Address end() const { return address + size; }
  };

  Address entry = 0;
  std::vector<Section> sections;                  // As in the file.
  std::vector<Section> code, data;                // Each by ascending address, and disjoint.
  std::optional<std::array<Word, 8>> tls_header;  // The program header of thread-local storage.
  std::vector<Symbol> functions, variables;       // By ascending address, one name for each.
};

bool is_elf(std::span<const std::uint8_t> bytes);

// Throws InputError for a file that is damaged, or that the machine cannot run.
Elf read_elf(std::span<const std::uint8_t> bytes);

// The little-endian word at `offset`. Throws InputError past the end.
Word word_at(std::span<const std::uint8_t> bytes, std::uint64_t offset);

// Whether an object file asks the linker to read other files.
bool names_libraries(std::span<const std::uint8_t> object);

}  // namespace zkm
