find_package(hwy REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(Threads REQUIRED)
find_library(SODIUM_LIBRARY sodium REQUIRED)

zkm_part(crypto hwy::hwy OpenSSL::Crypto ${SODIUM_LIBRARY} Threads::Threads)

# The kernels are compiled for these Highway targets only, and one is picked at run time.
set(simd_targets HWY_AVX3_DL HWY_AVX2 HWY_SSE4 HWY_SSE2 HWY_NEON HWY_NEON_WITHOUT_AES HWY_EMU128)
list(JOIN simd_targets "|" simd_targets)
target_compile_definitions(zkm_crypto PUBLIC "HWY_DISABLED_TARGETS=(~(${simd_targets}))")
