#include "compiler/dwarf_units.h"

#include <dwarf.h>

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

}  // namespace

void for_each_unit(const Elf& elf, const std::function<void(Dwarf_Debug, Dwarf_Die)>& read) {
  Sections sections{.elf = elf};
  for (const Elf::Section& section : elf.sections) sections.names.emplace_back(section.name);
  Dwarf_Obj_Access_Interface_a object{&sections, &kAccess};

  Dwarf_Debug dwarf = nullptr;
  Dwarf_Error error = nullptr;
  const int opened =
      dwarf_object_init_b(&object, nullptr, nullptr, DW_GROUPNUMBER_ANY, &dwarf, &error);
  if (opened == DW_DLV_ERROR) dwarf_dealloc_error(dwarf, error);
  if (opened != DW_DLV_OK) return;
  const std::unique_ptr<Dwarf_Debug_s, decltype(&dwarf_object_finish)> owner(dwarf,
                                                                             dwarf_object_finish);

  while (Dwarf_Die unit = next_unit(dwarf)) read(dwarf, unit);
}

}  // namespace zkm
