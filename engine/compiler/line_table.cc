#include "compiler/line_table.h"

#include <algorithm>
#include <map>
#include <memory>

#include "compiler/dwarf_units.h"

namespace zkm {
namespace {

class Reader {
 public:
  explicit Reader(const Elf& elf) : elf_(elf) {}

  void read_unit(Dwarf_Die unit) {
    Dwarf_Unsigned version = 0;
    Dwarf_Small table_count = 0;
    Dwarf_Line_Context context = nullptr;
    if (dwarf_srclines_b(unit, &version, &table_count, &context, &error_) != DW_DLV_OK) return;
    const std::unique_ptr<Dwarf_Line_Context_s, decltype(&dwarf_srclines_dealloc_b)> owner(
        context, dwarf_srclines_dealloc_b);
    Dwarf_Line* lines = nullptr;
    Dwarf_Signed count = 0;
    if (dwarf_srclines_from_linecontext(context, &lines, &count, &error_) != DW_DLV_OK) return;
    unit_files_.clear();
    read_rows({lines, static_cast<std::size_t>(count)});
  }

  LineTable finish() && {
    // Where one sequence ends and another starts, the start has to come last.
    ends_.insert(ends_.end(), table_.rows.begin(), table_.rows.end());
    table_.rows = std::move(ends_);
    std::ranges::stable_sort(table_.rows, {}, &LineTable::Row::address);
    return std::move(table_);
  }

 private:
  void read_rows(std::span<Dwarf_Line> lines) {
    bool starting = true;
    bool linked = false;
    for (Dwarf_Line line : lines) {
      Dwarf_Addr address = 0;
      Dwarf_Unsigned number = 0;
      Dwarf_Bool ending = 0;
      dwarf_lineaddr(line, &address, &error_);
      dwarf_lineno(line, &number, &error_);
      dwarf_lineendsequence(line, &ending, &error_);
      // The sequences of functions that the linker dropped remain, starting at 0.
      if (starting)
        linked = address >= elf_.code.front().address && address < elf_.code.back().end();
      starting = ending != 0;
      if (!linked) continue;

      const auto place = static_cast<Address>(address);
      if (ending) {
        ends_.push_back({.address = place});
      } else {
        table_.rows.push_back({place, {file_of(line), static_cast<std::uint32_t>(number)}});
      }
    }
  }

  std::uint32_t file_of(Dwarf_Line line) {
    Dwarf_Unsigned number = 0;
    dwarf_line_srcfileno(line, &number, &error_);
    const auto [file, is_new] = unit_files_.try_emplace(number, table_.files.size());
    if (is_new) {
      char* path = nullptr;
      table_.files.emplace_back(dwarf_linesrc(line, &path, &error_) == DW_DLV_OK ? path : "/?");
    }
    return file->second;
  }

  const Elf& elf_;
  Dwarf_Error error_ = nullptr;
  LineTable table_;
  std::vector<LineTable::Row> ends_;
  std::map<Dwarf_Unsigned, std::uint32_t> unit_files_;
};

}  // namespace

SourceLine LineTable::at(Address address) const {
  const auto after = std::ranges::upper_bound(rows, address, {}, &Row::address);
  return after == rows.begin() ? SourceLine{} : std::prev(after)->source;
}

LineTable read_line_table(const Elf& elf) {
  Reader reader(elf);
  for_each_unit(elf, [&](Dwarf_Debug, Dwarf_Die unit) { reader.read_unit(unit); });
  return std::move(reader).finish();
}

}  // namespace zkm
