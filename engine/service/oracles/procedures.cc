#include "service/oracles/procedures.h"

#include <dlfcn.h>

#include <algorithm>
#include <format>

namespace zkm {
namespace {

struct Call : zkm_call {
  const Machine& machine;
  std::vector<Word>& answer;
};

const Call& whole(const zkm_call* call) { return *static_cast<const Call*>(call); }

bool read_word(const zkm_call* call, Address address, Word* word) {
  const auto loaded = whole(call).machine.load(address);
  if (loaded) *word = *loaded;
  return loaded.has_value();
}

bool read_bytes(const zkm_call* call, Address address, void* bytes, Word length) {
  const auto loaded = whole(call).machine.load_bytes(address, length);
  if (loaded) std::ranges::copy(*loaded, static_cast<std::uint8_t*>(bytes));
  return loaded.has_value();
}

void append(zkm_call* call, Word word) {
  std::vector<Word>& answer = whole(call).answer;
  if (answer.size() <= OracleLog::kMaxAnswerWords) answer.push_back(word);
}

std::span<const zkm_oracle> table_of(const LibraryFile& library) {
  void* handle = dlopen(library.path.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (handle == nullptr) {
    std::string_view cause = dlerror();
    if (cause.starts_with(library.path + ": ")) cause.remove_prefix(library.path.size() + 2);
    throw InputError(std::format("cannot load {}: {}", library.name, cause));
  }
  const auto list =
      reinterpret_cast<const zkm_oracle* (*)(size_t*)>(dlsym(handle, "zkm_oracles_v1"));
  if (list == nullptr) {
    throw InputError(std::format("{} registers no oracles; it needs ZKM_ORACLES from zkm_oracle.h",
                                 library.name));
  }
  std::size_t count = 0;
  const zkm_oracle* first = list(&count);
  return {first, count};
}

}  // namespace

void Procedures::load(const LibraryFile& library) {
  for (const zkm_oracle& oracle : table_of(library)) {
    const auto refuse = [&](const std::string& why) {
      throw InputError(std::format("{} registers oracle {}, {}", library.name, oracle.number, why));
    };
    if (!is_linked_oracle(oracle.number)) {
      refuse(
          std::format("but the numbers run from {} to {}", kFirstLinkedOracle, kLastLinkedOracle));
    }
    if (oracle.name == nullptr || *oracle.name == '\0' || oracle.procedure == nullptr) {
      refuse("but without a name or a procedure");
    }
    const auto [entry, is_new] = oracles_.try_emplace(oracle.number, &oracle, library.name);
    if (!is_new) refuse(std::format("which {} has registered already", entry->second.library));
  }
}

Registry Procedures::registry() const {
  Registry registry;
  for (const auto& [id, entry] : oracles_) {
    registry.oracles[id] = {entry.oracle->name, entry.oracle->argument_count};
  }
  return registry;
}

OracleAnswer Procedures::call(Word id, const Machine& machine) const {
  const zkm_oracle& oracle = *oracles_.at(id).oracle;
  OracleAnswer answer{.name = oracle.name, .argument_count = oracle.argument_count};
  Call call{{machine.state.registers.data(), read_word, read_bytes, append}, machine, answer.words};
  if (const char* failure = oracle.procedure(&call)) answer.failure = failure;
  if (answer.words.size() > OracleLog::kMaxAnswerWords) {
    answer.failure =
        std::format("its answer passed the limit of {} words", OracleLog::kMaxAnswerWords);
  }
  if (answer.failure) answer.words.clear();
  return answer;
}

}  // namespace zkm
