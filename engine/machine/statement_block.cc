#include "machine/statement_block.h"

#include <algorithm>

namespace zkm {
namespace {

using system::FixedFile;
using system::FixedInputs;

// Words that know their addresses as they are appended.
struct Block {
  template <class Element>
  Address append(const Element* elements, std::size_t count) {
    const Address address = end();
    const std::size_t first = words.size();
    words.resize(first + (((count * sizeof(Element)) + 3) / 4));
    std::copy_n(reinterpret_cast<const char*>(elements), count * sizeof(Element),
                reinterpret_cast<char*>(words.data() + first));
    return address;
  }
  Address append(const std::string& text) { return append(text.c_str(), text.size() + 1); }
  [[nodiscard]] Address end() const { return start + static_cast<Address>(4 * words.size()); }

  Address start = 0;
  std::vector<Word> words;
};

Address append_fixed_inputs(Block& block, const Statement& statement, const AddressSpace& space) {
  FixedInputs fixed{
      .halts_without_memory = is_about_a_bug(statement) && !statement.also_faults.heap,
      .halts_if_unsupported = is_about_a_bug(statement) && !statement.also_faults.unsupported};
  if (statement.public_arguments) {
    std::vector<Address> strings;
    for (const std::string& argument : *statement.public_arguments)
      strings.push_back(block.append(argument));
    fixed.arguments = block.append(strings.data(), strings.size());
    fixed.argument_count = static_cast<Word>(strings.size());
  }

  std::vector<FixedFile> files;
  for (const auto& [path, content] : statement.public_files) {
    files.push_back({block.append('/' + path), block.append(content.data(), content.size()),
                     static_cast<Word>(content.size())});
    if (path == "dev/stdin") fixed.standard_input = static_cast<Word>(files.size());
  }
  fixed.files = block.append(files.data(), files.size());
  fixed.file_count = static_cast<Word>(files.size());
  if (!space.regions().empty()) {
    fixed.constants = space.regions().front().first;
    fixed.constants_size = 4 * space.regions().front().words;
  }
  return block.append(&fixed, 1);
}

}  // namespace

std::vector<Word> statement_block(const Statement& statement, const AddressSpace& space) {
  Block block{*statement.image->statement_block, {space.main_end(), 0}};
  const std::vector<Word> public_input = pack_with_length(statement.public_input);
  block.append(public_input.data(), public_input.size());
  const bool is_needed =
      statement.public_arguments || !statement.public_files.empty() || is_about_a_bug(statement);
  if (is_needed && has_system_call_layer(*statement.image)) {
    const Address fixed = append_fixed_inputs(block, statement, space);
    block.words[1] = fixed;
  }
  return std::move(block.words);
}

std::vector<Word> pack_with_length(const Bytes& bytes) {
  Block block{.words = {static_cast<Word>(bytes.size())}};
  block.append(bytes.data(), bytes.size());
  return std::move(block.words);
}

std::vector<Word> initial_memory(const Statement& statement, const AddressSpace& space) {
  std::vector<Word> words(space.word_count());
  const auto place = [&](Address address, const std::vector<Word>& content) {
    std::ranges::copy(content, words.begin() + *space.index_of(address));
  };
  for (const Segment& segment : statement.image->data) place(segment.address, segment.words);
  if (const auto& block = statement.image->statement_block)
    place(*block, statement_block(statement, space));
  return words;
}

}  // namespace zkm
