file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_executable(emulator ${sources})
target_link_libraries(emulator PRIVATE zkm_debugger zkm_rpc)
set_target_properties(emulator PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The Binaryen that comes with this Emscripten cannot link above -O1. The code is compiled at -O3.
target_link_options(emulator PRIVATE
  -O1 --no-entry -sENVIRONMENT=worker,node -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sEXPORTED_RUNTIME_METHODS=HEAPU8)
