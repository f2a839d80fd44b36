#pragma once

#include <cstdint>

namespace zkm {

// The integers modulo 2^40 - 87. No operation branches on a value.
class Field40 {
 public:
  static constexpr unsigned kBits = 40;
  static constexpr std::uint64_t kFold = 87;  // 2^40 in this field.
  static constexpr std::uint64_t kModulus = (std::uint64_t{1} << kBits) - kFold;

  constexpr Field40() = default;
  // Reduces any value.
  constexpr explicit Field40(std::uint64_t value) : value_(wrap(fold(value) - kModulus)) {}
  // `value` is below the modulus.
  static constexpr Field40 from_reduced(std::uint64_t value) {
    Field40 element;
    element.value_ = value;
    return element;
  }

  [[nodiscard]] constexpr std::uint64_t value() const { return value_; }
  // This element or zero.
  [[nodiscard]] constexpr Field40 times(bool bit) const {
    return from_reduced(value_ & -static_cast<std::uint64_t>(bit));
  }

  friend constexpr Field40 operator+(Field40 a, Field40 b) {
    return from_reduced(wrap(a.value_ + b.value_ - kModulus));
  }
  friend constexpr Field40 operator-(Field40 a, Field40 b) {
    return from_reduced(wrap(a.value_ - b.value_));
  }
  friend constexpr Field40 operator-(Field40 a) { return Field40() - a; }
  friend constexpr Field40 operator*(Field40 a, Field40 b) {
    const auto product = static_cast<unsigned __int128>(a.value_) * b.value_;
    return Field40((static_cast<std::uint64_t>(product >> kBits) * kFold) +
                   (static_cast<std::uint64_t>(product) & kMask));
  }
  constexpr Field40& operator+=(Field40 other) { return *this = *this + other; }
  constexpr Field40& operator-=(Field40 other) { return *this = *this - other; }
  constexpr Field40& operator*=(Field40 other) { return *this = *this * other; }
  friend constexpr bool operator==(Field40, Field40) = default;

 private:
  static constexpr std::uint64_t kMask = (std::uint64_t{1} << kBits) - 1;

  // Congruent to `value`, and below twice the modulus.
  static constexpr std::uint64_t fold(std::uint64_t value) {
    return ((value >> kBits) * kFold) + (value & kMask);
  }
  // From [-p, p), in two's complement, to [0, p).
  static constexpr std::uint64_t wrap(std::uint64_t value) {
    return value + (kModulus & -(value >> 63));
  }

  std::uint64_t value_ = 0;
};

}  // namespace zkm
