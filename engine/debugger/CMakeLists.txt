zkm_part(debugger zkm_assembler zkm_machine)
