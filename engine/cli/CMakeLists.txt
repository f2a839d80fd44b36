find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

zkm_part(cli zkm_service zkm_debugger nlohmann_json::nlohmann_json)

add_executable(zkm main.cc)
target_link_libraries(zkm PRIVATE zkm_cli CLI11::CLI11)
target_compile_definitions(zkm PRIVATE ZKM_VERSION="${PROJECT_VERSION}")
# It only parses arguments, and CLI11 takes long to optimise.
target_compile_options(zkm PRIVATE -O0)
