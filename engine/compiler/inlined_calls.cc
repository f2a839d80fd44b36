#include "compiler/inlined_calls.h"

#include <dwarf.h>

#include <map>
#include <memory>

#include "compiler/dwarf_units.h"

namespace zkm {
namespace {

// Far past what a compiler nests, and within what our stack holds.
constexpr unsigned kMaxDepth = 1000;

using Entry = std::unique_ptr<Dwarf_Die_s, decltype([](Dwarf_Die die) { dwarf_dealloc_die(die); })>;

class UnitReader {
 public:
  UnitReader(const Elf& elf, Dwarf_Debug dwarf, Dwarf_Die unit, const FileNumbering& number_file,
             std::vector<InlinedCall>& calls)
      : elf_(elf), dwarf_(dwarf), unit_(unit), number_file_(number_file), calls_(calls) {
    Dwarf_Half offset_size = 0;
    dwarf_get_version_of_die(unit, &version_, &offset_size);
    dwarf_lowpc(unit, &base_, &error_);
  }

  void read_children(Dwarf_Die parent, unsigned depth) {
    Dwarf_Die next = nullptr;
    if (depth > kMaxDepth || dwarf_child(parent, &next, &error_) != DW_DLV_OK) return;
    Entry child;
    do {
      child.reset(next);
      if (read(child.get())) read_children(child.get(), depth + 1);
    } while (dwarf_siblingof_c(child.get(), &next, &error_) == DW_DLV_OK);
  }

 private:
  // Returns whether there may be calls within it.
  bool read(Dwarf_Die entry) {
    Dwarf_Half tag = 0;
    dwarf_tag(entry, &tag, &error_);
    if (tag == DW_TAG_subprogram) return !code_of(entry).empty();
    if (tag != DW_TAG_inlined_subroutine) return tag == DW_TAG_lexical_block;
    InlinedCall call{name_of(entry), code_of(entry), call_site_of(entry)};
    if (!call.function.empty() && !call.code.empty()) calls_.push_back(std::move(call));
    return true;
  }

  Dwarf_Attribute attribute(Dwarf_Die entry, Dwarf_Half name) {
    Dwarf_Attribute found = nullptr;
    return dwarf_attr(entry, name, &found, &error_) == DW_DLV_OK ? found : nullptr;
  }

  Dwarf_Unsigned number(Dwarf_Die entry, Dwarf_Half name) {
    Dwarf_Unsigned value = 0;
    if (Dwarf_Attribute found = attribute(entry, name)) dwarf_formudata(found, &value, &error_);
    return value;
  }

  std::string name_of(Dwarf_Die call) {
    Dwarf_Attribute origin = attribute(call, DW_AT_abstract_origin);
    Dwarf_Off offset = 0;
    Dwarf_Die found = nullptr;
    if (origin == nullptr || dwarf_global_formref(origin, &offset, &error_) != DW_DLV_OK ||
        dwarf_offdie_b(dwarf_, offset, 1, &found, &error_) != DW_DLV_OK) {
      return {};
    }
    const Entry function(found);
    char* name = nullptr;
    return dwarf_diename(function.get(), &name, &error_) == DW_DLV_OK ? name : "";
  }

  SourceLine call_site_of(Dwarf_Die call) {
    if (paths_ == nullptr) dwarf_srcfiles(unit_, &paths_, &path_count_, &error_);
    // Files count from 1 before DWARF 5.
    const Dwarf_Unsigned index = number(call, DW_AT_call_file) - (version_ < 5 ? 1 : 0);
    if (index >= static_cast<Dwarf_Unsigned>(path_count_)) return {};
    const auto [file, is_new] = files_.try_emplace(index);
    if (is_new) file->second = number_file_(paths_[index]);
    return {file->second, static_cast<std::uint32_t>(number(call, DW_AT_call_line))};
  }

  std::vector<Range> code_of(Dwarf_Die entry) {
    std::vector<Range> code;
    Dwarf_Addr low = 0, high = 0;
    Dwarf_Half form = 0;
    Dwarf_Form_Class kind{};
    if (Dwarf_Attribute list = attribute(entry, DW_AT_ranges)) {
      version_ < 5 ? add_old_list(code, entry, list) : add_list(code, list);
    } else if (dwarf_lowpc(entry, &low, &error_) == DW_DLV_OK &&
               dwarf_highpc_b(entry, &high, &form, &kind, &error_) == DW_DLV_OK) {
      add(code, low, kind == DW_FORM_CLASS_CONSTANT ? low + high : high);
    }
    return code;
  }

  void add_old_list(std::vector<Range>& code, Dwarf_Die entry, Dwarf_Attribute list) {
    Dwarf_Off offset = 0;
    Dwarf_Ranges* first = nullptr;
    Dwarf_Signed count = 0;
    Dwarf_Unsigned bytes = 0;
    if (dwarf_global_formref(list, &offset, &error_) != DW_DLV_OK ||
        dwarf_get_ranges_b(dwarf_, offset, entry, &offset, &first, &count, &bytes, &error_) !=
            DW_DLV_OK) {
      return;
    }
    Dwarf_Addr base = base_;
    for (const Dwarf_Ranges& item : std::span(first, static_cast<std::size_t>(count))) {
      if (item.dwr_type == DW_RANGES_ADDRESS_SELECTION) base = item.dwr_addr2;
      if (item.dwr_type == DW_RANGES_ENTRY) add(code, base + item.dwr_addr1, base + item.dwr_addr2);
    }
  }

  void add_list(std::vector<Range>& code, Dwarf_Attribute list) {
    Dwarf_Half form = 0;
    Dwarf_Unsigned reference = 0, count = 0, offset = 0;
    Dwarf_Rnglists_Head head = nullptr;
    dwarf_whatform(list, &form, &error_);
    form == DW_FORM_rnglistx ? dwarf_formudata(list, &reference, &error_)
                             : dwarf_global_formref(list, &reference, &error_);
    if (dwarf_rnglists_get_rle_head(list, form, reference, &head, &count, &offset, &error_) !=
        DW_DLV_OK) {
      return;
    }
    for (Dwarf_Unsigned i = 0; i < count; ++i) {
      unsigned length = 0, kind = 0;
      Dwarf_Unsigned raw_low = 0, raw_high = 0, low = 0, high = 0;
      Dwarf_Bool unknown = 0;
      dwarf_get_rnglists_entry_fields_a(head, i, &length, &kind, &raw_low, &raw_high, &unknown,
                                        &low, &high, &error_);
      const bool is_range =
          kind != DW_RLE_end_of_list && kind != DW_RLE_base_address && kind != DW_RLE_base_addressx;
      if (is_range && unknown == 0) add(code, low, high);
    }
    dwarf_dealloc_rnglists_head(head);
  }

  // The entries of functions that the linker dropped remain, with addresses outside the code.
  void add(std::vector<Range>& code, Dwarf_Addr start, Dwarf_Addr end) const {
    if (start >= elf_.code.front().address && start < end && end <= elf_.code.back().end()) {
      code.push_back({static_cast<Address>(start), static_cast<Address>(end - 1)});
    }
  }

  const Elf& elf_;
  Dwarf_Debug dwarf_;
  Dwarf_Die unit_;
  const FileNumbering& number_file_;
  std::vector<InlinedCall>& calls_;

  Dwarf_Error error_ = nullptr;
  Dwarf_Half version_ = 0;
  Dwarf_Addr base_ = 0;
  char** paths_ = nullptr;
  Dwarf_Signed path_count_ = 0;
  std::map<Dwarf_Unsigned, std::uint32_t> files_;
};

}  // namespace

std::vector<InlinedCall> read_inlined_calls(const Elf& elf, const FileNumbering& number_file) {
  std::vector<InlinedCall> calls;
  for_each_unit(elf, [&](Dwarf_Debug dwarf, Dwarf_Die unit) {
    UnitReader(elf, dwarf, unit, number_file, calls).read_children(unit, 0);
  });
  return calls;
}

}  // namespace zkm
