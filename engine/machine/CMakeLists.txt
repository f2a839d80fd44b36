zkm_part(machine)
