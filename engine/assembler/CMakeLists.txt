zkm_part(assembler zkm_machine)
