zkm_part(debugger zkm_cache zkm_assembler zkm_machine)
