#include "compiler/guest_files.h"

#include <array>

namespace zkm {

std::span<const GuestFile> guest_files() {
  using namespace std::string_view_literals;
  static constexpr std::array kFiles{
#include "guest_files.inc"
  };
  return kFiles;
}

}  // namespace zkm
