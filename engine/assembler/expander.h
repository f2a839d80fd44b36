#pragma once

#include <deque>
#include <map>
#include <set>

#include "assembler/assembler.h"
#include "assembler/reporter.h"

namespace zkm::zkasm {

// A line that is left when includes and macros are done with: a label, or what follows the labels.
struct Line {
  std::vector<Token> tokens;
  SourceLine origin;  // Where the user sees it: for a macro's line, the call.
};

// Reads a source file, and expands its includes and macros. The lines' tokens point into this.
class Expander {
 public:
  Expander(const SourceReader& read, Reporter& reporter) : read_(read), reporter_(reporter) {}

  std::vector<Line> expand(const std::string& path);
  [[nodiscard]] std::vector<std::string_view> macro_names() const;

 private:
  struct Macro {
    Token name;
    std::vector<std::string> parameters;
    std::set<std::string> labels;
    std::vector<std::vector<Token>> body;
  };

  void read_file(const std::string& path, const Token& asked_at, unsigned depth);
  void take_line(Tokens tokens, SourceLine origin, unsigned depth);
  void include(Tokens tokens, unsigned depth);
  void open_macro(Tokens tokens);
  void add_to_macro(Tokens tokens);
  void call(const Macro& macro, Tokens tokens, SourceLine origin, unsigned depth);
  void spend(std::size_t tokens, const Token& at, unsigned depth);

  const SourceReader& read_;
  Reporter& reporter_;
  std::deque<std::string> texts_;
  std::map<std::string, Macro> macros_;
  std::optional<Macro> open_macro_;
  unsigned expansions_ = 0;
  std::size_t tokens_spent_ = 0;
  std::vector<Line> lines_;
};

}  // namespace zkm::zkasm
