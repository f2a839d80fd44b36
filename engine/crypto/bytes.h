#pragma once

#include <cstddef>
#include <span>
#include <type_traits>

#include "crypto/channel.h"

namespace zkm {

// A value that is exactly its bytes: no padding, so sending or hashing it leaks nothing else.
template <typename T>
concept PlainBytes = std::has_unique_object_representations_v<T>;

template <PlainBytes T>
std::span<const std::byte> bytes_of(const T& value) {
  return std::as_bytes(std::span(&value, 1));
}

template <PlainBytes T>
std::span<std::byte> writable_bytes_of(T& value) {
  return std::as_writable_bytes(std::span(&value, 1));
}

template <PlainBytes T>
void send_value(Channel& channel, const T& value) {
  channel.send(bytes_of(value));
}

template <PlainBytes T>
T receive_value(Channel& channel) {
  T value{};
  channel.receive(writable_bytes_of(value));
  return value;
}

}  // namespace zkm
