zkm_part(assembler zkm_machine)

if(TARGET assembler_test)
  find_package(Z3 REQUIRED CONFIG)
  target_link_libraries(assembler_test PRIVATE z3::libz3)
endif()
