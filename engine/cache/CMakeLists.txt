zkm_part(cache zkm_assembler)
