#pragma once

#include <span>
#include <string_view>

namespace zkm {

struct GuestFile {
  std::string_view name;
  std::string_view content;
};

// What was built from engine/guest: headers, the linker script, objects (*.o) and layer.elf.
std::span<const GuestFile> guest_files();

}  // namespace zkm
