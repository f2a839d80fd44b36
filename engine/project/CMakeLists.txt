find_package(nlohmann_json REQUIRED)

zkm_part(project zkm_assembler zkm_compiler)
target_link_libraries(zkm_project PRIVATE nlohmann_json::nlohmann_json)
if(TARGET project_test)
  target_link_libraries(project_test PRIVATE nlohmann_json::nlohmann_json)
  target_compile_definitions(project_test PRIVATE ZKM_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
endif()
