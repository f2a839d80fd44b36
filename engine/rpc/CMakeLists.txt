find_program(NODE node REQUIRED)
cmake_path(GET NODE PARENT_PATH tools)
find_path(JSON_INCLUDE nlohmann/json.hpp REQUIRED NO_CMAKE_FIND_ROOT_PATH HINTS ${tools}/../include)

set(client ${PROJECT_SOURCE_DIR}/app/client)
set(generated ${PROJECT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${generated}/rpc)
# Beside nlohmann/ lie the host's other headers, which Emscripten must not see.
file(CREATE_LINK ${JSON_INCLUDE}/nlohmann ${generated}/nlohmann SYMBOLIC)

file(GLOB description CONFIGURE_DEPENDS ${client}/messages/*.ts ${client}/generate/*.ts)
add_custom_command(
  OUTPUT ${generated}/rpc/messages.h
  COMMAND ${NODE} ${client}/generate/cpp.ts ${generated}/rpc/messages.h
  DEPENDS ${description})

zkm_part(rpc zkm_machine)
target_sources(zkm_rpc PRIVATE ${generated}/rpc/messages.h)
target_include_directories(zkm_rpc SYSTEM PUBLIC ${generated})
