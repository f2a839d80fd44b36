# Cross-compiles the code that runs on the machine itself, and embeds it in guest_files.inc.
# Uses `zig`, `guest_flags` and `zig_include_folders` from engine/compiler.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h)
list(TRANSFORM zig_include_folders PREPEND -isystem OUTPUT_VARIABLE system_includes)
set(here ${CMAKE_CURRENT_SOURCE_DIR})

# Sets `result` to an object file for each source in `folder`, compiled with the remaining arguments.
function(compile_folder result folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c ${folder}/*.S)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    set(object ${CMAKE_CURRENT_BINARY_DIR}/${folder}_${name}.o)
    add_custom_command(
      OUTPUT ${object}
      COMMAND ${zig} clang ${guest_flags} ${system_includes} -I${here} -I${here}/include
              -ffile-prefix-map=${here}=/zkm -O2 -fomit-frame-pointer -fno-builtin
              -fno-strict-aliasing -D_GNU_SOURCE -Wall -Wextra -Werror ${ARGN}
              -c ${source} -o ${object}
      DEPENDS ${source} ${headers}
      VERBATIM)
    list(APPEND objects ${object})
  endforeach()
  set(${result} ${objects} PARENT_SCOPE)
endfunction()

compile_folder(libc_objects libc)
# The layer's stack has room for one large frame.
compile_folder(layer_objects layer -Wframe-larger-than=320 -fno-jump-tables -Wno-unused-command-line-argument
               -ffixed-x7 -ffixed-x28 -ffixed-x29 -ffixed-x30 -ffixed-x31)

set(layer ${CMAKE_CURRENT_BINARY_DIR}/layer.elf)
add_custom_command(
  OUTPUT ${layer}
  COMMAND ${zig} ld.lld --gc-sections -T ${here}/layer/layer.ld ${layer_objects} -o ${layer}
  DEPENDS ${layer_objects} layer/layer.ld
  VERBATIM)

set(embedded ${layer} ${libc_objects} ${here}/program.ld ${here}/include/zkm.h
             ${here}/include/zkm_instructions.h)
add_custom_command(
  OUTPUT guest_files.inc
  COMMAND ${CMAKE_COMMAND} "-DFILES=${embedded}" -DOUTPUT=guest_files.inc -P ${here}/embed.cmake
  DEPENDS ${embedded} embed.cmake
  VERBATIM)
add_custom_target(guest_files DEPENDS guest_files.inc)
