# The toolchain that the npm scripts install in .toolchain/env.
channels:
  - conda-forge
dependencies:
  # Compilers: the native engine, its WebAssembly build, and the C that runs on the machine.
  - clangxx=21.1.8
  - lld=21.1.8
  - emscripten=4.0.9
  - zig=0.15.2
  # Building and checking.
  - nodejs=24.16.0
  - cmake=4.4.4
  - ninja=1.13.2
  - ccache=4.14
  - clang-tools=21.1.8
  - shellcheck=0.11.0
  # Libraries.
  - libboost-headers=1.91.0
  - openssl=3.6.5
  - libsodium=1.0.22
  - libhwy=1.4.0
  - nlohmann_json=3.12.0
  - cli11=2.7.2
  - libdwarf-dev=2.1.0
  - gtest=1.17.0
  - benchmark=1.9.5
  - libz3=5.1.0
