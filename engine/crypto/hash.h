#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <span>

struct evp_md_ctx_st;

namespace zkm {

using Digest = std::array<std::byte, 32>;

class Sha256 {
 public:
  Sha256();

  Sha256& update(std::span<const std::byte> bytes);
  // Ends this hash's life.
  [[nodiscard]] Digest finish();

 private:
  std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
};

Digest sha256(std::span<const std::byte> bytes);

// Takes a time that depends only on the sizes.
[[nodiscard]] bool equal_in_constant_time(std::span<const std::byte> a,
                                          std::span<const std::byte> b);

}  // namespace zkm
