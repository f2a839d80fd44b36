find_program(zig zig REQUIRED)
find_path(zig_library libc/musl PATH_SUFFIXES ../lib/zig lib/zig REQUIRED)
find_path(dwarf_headers libdwarf.h REQUIRED)
find_library(dwarf_library dwarf REQUIRED)
set(zig_cache ${PROJECT_SOURCE_DIR}/.toolchain/zig-cache)

# Lowerings own x25 to x27. With `relax`, the linker turns each call into one instruction.
set(zig_cpu generic_rv32+m+a+relax+reserve_x25+reserve_x26+reserve_x27)
set(guest_flags
    --target=riscv32-linux-musl -march=rv32ima -mabi=ilp32 -mrelax
    -ffixed-x25 -ffixed-x26 -ffixed-x27 -fno-pic -fno-stack-protector -nostdinc
    -ffunction-sections -fdata-sections -fno-asynchronous-unwind-tables -fno-unwind-tables
    -gdwarf-4 -fdebug-compilation-dir=.)
set(zig_include_folders include libc/include/riscv32-linux-musl libc/include/generic-musl
                        libc/include/riscv-linux-any libc/include/any-linux-any)
list(TRANSFORM zig_include_folders PREPEND ${zig_library}/)

add_subdirectory(../guest guest)

list(TRANSFORM zig_include_folders PREPEND -isystem OUTPUT_VARIABLE system_includes)
set(clang_flags ${guest_flags} ${system_includes})
list(JOIN clang_flags "\", \"" clang_flags)
configure_file(toolchain.h.in toolchain.h @ONLY)

zkm_part(compiler zkm_machine)
add_dependencies(zkm_compiler guest_files)
target_include_directories(zkm_compiler PRIVATE ${CMAKE_CURRENT_BINARY_DIR} ${CMAKE_CURRENT_BINARY_DIR}/guest)
target_include_directories(zkm_compiler SYSTEM PRIVATE ${dwarf_headers})
find_package(nlohmann_json REQUIRED)
target_link_libraries(zkm_compiler PRIVATE ${dwarf_library} nlohmann_json::nlohmann_json)
if(TARGET compiler_test)
  target_link_libraries(compiler_test PRIVATE zkm_debugger)
  target_compile_definitions(compiler_test PRIVATE ZKM_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
endif()
