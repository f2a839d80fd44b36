#pragma once

#include <concepts>
#include <cstring>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "machine/error.h"
#include "machine/word.h"

namespace zkm {

// A type's binary form is described once, by an overload `fields(archive, value)` that lists its
// members; an Encoder and a Decoder both follow it. Numbers are little-endian, as on every
// supported host, and sequences start with their length.

template <class T>
concept Scalar = std::integral<T> || std::is_enum_v<T>;

template <class T>
concept Sequence = requires(T sequence) { sequence.resize(0); };

class Encoder {
 public:
  template <class... T>
  void operator()(const T&... values) {
    (put(values), ...);
  }

  Bytes bytes;

 private:
  template <class T>
  void put(const T& value) {
    if constexpr (Scalar<T>) {
      const auto* first = reinterpret_cast<const std::uint8_t*>(&value);
      bytes.insert(bytes.end(), first, first + sizeof(T));
    } else if constexpr (requires { value.size(); }) {
      put(static_cast<Word>(value.size()));
      for (const auto& element : value) put(element);
    } else {
      fields(*this, const_cast<T&>(value));
    }
  }
  template <class T>
  void put(const std::optional<T>& value) {
    put(value.has_value());
    if (value) put(*value);
  }
  template <class K, class V>
  void put(const std::pair<K, V>& entry) {
    (*this)(entry.first, entry.second);
  }
};

// Throws InputError, with `what` as its subject, on bytes that no Encoder wrote.
class Decoder {
 public:
  Decoder(std::span<const std::uint8_t> bytes, std::string what)
      : rest_(bytes), what_(std::move(what)) {}

  template <class... T>
  void operator()(T&... values) {
    (get(values), ...);
  }

  void expect_end() const { check(rest_.empty()); }
  void check(bool sound) const {
    if (!sound) throw InputError(what_ + " is damaged or cut short");
  }

 private:
  template <class T>
  T next() {
    T value{};
    get(value);
    return value;
  }

  template <class T>
  void get(T& value) {
    if constexpr (Scalar<T>) {
      check(rest_.size() >= sizeof(T));
      std::memcpy(&value, rest_.data(), sizeof(T));
      rest_ = rest_.subspan(sizeof(T));
    } else if constexpr (Sequence<T>) {
      // Growing as elements arrive keeps a false length from claiming memory.
      for (auto count = next<Word>(); count > 0; --count) {
        value.push_back(next<typename T::value_type>());
      }
    } else {
      fields(*this, value);
    }
  }
  void get(bool& value) {
    const auto byte = next<std::uint8_t>();
    check(byte <= 1);
    value = byte != 0;
  }
  template <class T>
  void get(std::optional<T>& value) {
    if (next<bool>()) value = next<T>();
  }
  template <class K, class V>
  void get(std::map<K, V>& entries) {
    for (auto count = next<Word>(); count > 0; --count) get(entries[next<K>()]);
  }

  std::span<const std::uint8_t> rest_;
  std::string what_;
};

}  // namespace zkm
