zkm_part(proof zkm_cache zkm_crypto)
