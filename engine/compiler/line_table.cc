#include "compiler/line_table.h"

#include <dwarf.h>
#include <libdwarf.h>

#include <algorithm>
#include <map>
#include <memory>

namespace zkm {
namespace {

// An Elf as libdwarf wants to see it.
struct Sections {
  const Elf& elf;
  std::vector<std::string> names;
};

const Sections& sections_of(void* object) { return *static_cast<const Sections*>(object); }

const Dwarf_Obj_Access_Methods_a kAccess{
    .om_get_section_info =
        [](void* object, Dwarf_Unsigned index, Dwarf_Obj_Access_Section_a* info, int*) {
          const Elf::Section& section = sections_of(object).elf.sections[index];
          *info = {.as_name = sections_of(object).names[index].c_str(),
                   .as_type = section.type,
                   .as_flags = section.flags,
                   .as_size = section.content.size()};
          return DW_DLV_OK;
        },
    .om_get_byte_order = [](void*) -> Dwarf_Small { return DW_END_little; },
    .om_get_length_size = [](void*) -> Dwarf_Small { return 4; },
    .om_get_pointer_size = [](void*) -> Dwarf_Small { return 4; },
    .om_get_filesize = [](void*) -> Dwarf_Unsigned { return ~Word{0}; },
    .om_get_section_count = [](void* object) -> Dwarf_Unsigned {
      return sections_of(object).names.size();
    },
    .om_load_section =
        [](void* object, Dwarf_Unsigned index, Dwarf_Small** content, int*) {
          *content =
              const_cast<Dwarf_Small*>(sections_of(object).elf.sections[index].content.data());
          return DW_DLV_OK;
        },
};

// Null after the last. libdwarf 2.1 needs a place for fields of the header that we do not want.
Dwarf_Die next_unit(Dwarf_Debug dwarf) {
  Dwarf_Die unit = nullptr;
  Dwarf_Unsigned length = 0, abbreviations = 0, type_offset = 0, next = 0;
  Dwarf_Half version = 0, address_size = 0, offset_size = 0, extension_size = 0, type = 0;
  Dwarf_Sig8 signature{};
  Dwarf_Error error = nullptr;
  const int result = dwarf_next_cu_header_e(dwarf, 1, &unit, &length, &version, &abbreviations,
                                            &address_size, &offset_size, &extension_size,
                                            &signature, &type_offset, &next, &type, &error);
  return result == DW_DLV_OK ? unit : nullptr;
}

// libdwarf frees what it allocates, errors included, when its handle is finished.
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
  Sections sections{.elf = elf};
  for (const Elf::Section& section : elf.sections) sections.names.emplace_back(section.name);
  Dwarf_Obj_Access_Interface_a object{&sections, &kAccess};

  Dwarf_Debug dwarf = nullptr;
  Dwarf_Error error = nullptr;
  const int opened =
      dwarf_object_init_b(&object, nullptr, nullptr, DW_GROUPNUMBER_ANY, &dwarf, &error);
  if (opened == DW_DLV_ERROR) dwarf_dealloc_error(dwarf, error);
  if (opened != DW_DLV_OK) return {};
  const std::unique_ptr<Dwarf_Debug_s, decltype(&dwarf_object_finish)> owner(dwarf,
                                                                             dwarf_object_finish);

  Reader reader(elf);
  while (Dwarf_Die unit = next_unit(dwarf)) reader.read_unit(unit);
  return std::move(reader).finish();
}

}  // namespace zkm
