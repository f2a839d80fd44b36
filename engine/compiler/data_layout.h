#pragma once

#include "compiler/elf.h"
#include "machine/image.h"

namespace zkm {

// Memory is the ELF's own data, the spill cells, the TLS header, the reveal block and the statement
// block.
struct DataLayout {
  Address writable_start = 0;  // From here on there is no gap.
  Address spill_cells = 0;
  Address tls_header = 0;  // 0 if there is none.
};

// Fills in all that `image` says about memory. Throws InputError if no memory size would do.
DataLayout lay_out_data(const Elf& elf, Image& image);

}  // namespace zkm
