#pragma once

#include "machine/machine.h"
#include "service/include/zkm_oracle.h"
#include "service/oracles/wire.h"

namespace zkm {

// The procedures of libraries that are loaded into this process, for good.
class Procedures {
 public:
  // Throws InputError, naming the library and the cause.
  void load(const LibraryFile& library);

  [[nodiscard]] Registry registry() const;
  [[nodiscard]] bool has(Word id) const { return oracles_.contains(id); }
  [[nodiscard]] OracleAnswer call(Word id, const Machine& machine) const;

 private:
  struct Registered {
    const zkm_oracle* oracle;
    std::string library;
  };

  std::map<Word, Registered> oracles_;
};

}  // namespace zkm
