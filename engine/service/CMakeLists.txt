find_package(Threads REQUIRED)
find_path(BOOST_INCLUDE boost/beast.hpp REQUIRED)

zkm_part(service zkm_rpc zkm_project zkm_proof zkm_net zkm_crypto Threads::Threads ${CMAKE_DL_LIBS})
target_include_directories(zkm_service SYSTEM PRIVATE ${BOOST_INCLUDE})
# It moves little data, and Beast takes long to optimise.
set_source_files_properties(http/server.cc PROPERTIES COMPILE_OPTIONS -O1)

# Where installation.h looks for them.
file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/examples ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/../examples SYMBOLIC)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/include ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/../include SYMBOLIC)

add_executable(wasm_reference EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/differential/wasm_reference.cc)
target_link_libraries(wasm_reference PRIVATE zkm_debugger zkm_rpc)
add_dependencies(unit_tests wasm_reference)
