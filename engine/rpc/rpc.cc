#include "rpc/rpc.h"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <utility>

#include "machine/error.h"

namespace zkm::rpc {
namespace {

using Json = nlohmann::json;

template <class T, template <class...> class Template>
constexpr bool kIs = false;
template <template <class...> class Template, class... Arguments>
constexpr bool kIs<Template<Arguments...>, Template> = true;

template <class T>
concept Struct = requires(T value) { value.each_field([](auto, auto&) {}); };

template <class T>
Json write(const T& value) {
  if constexpr (std::same_as<T, std::monostate>) {
    return nullptr;
  } else if constexpr (std::same_as<T, Bytes>) {
    return Json::binary(value);
  } else if constexpr (kIs<T, std::vector>) {
    Json array = Json::array();
    for (const auto& element : value) array.push_back(write(element));
    return array;
  } else if constexpr (std::is_enum_v<T>) {
    return names_of(value)[std::to_underlying(value)];
  } else if constexpr (Struct<T>) {
    Json object = Json::object();
    value.each_field([&]<class Field>(const char* name, const Field& field) {
      if constexpr (!kIs<Field, std::optional>) {
        object[name] = write(field);
      } else if (field) {
        object[name] = write(*field);
      }
    });
    return object;
  } else {
    return value;
  }
}

void require(bool condition, std::string_view name) {
  if (!condition) throw InputError("the request has no valid '" + std::string(name) + "'");
}

// Moves the strings and bytes out of `json`.
template <class T>
void read(Json& json, std::string_view name, T& value) {
  if constexpr (kIs<T, std::optional>) {
    if (!json.is_null()) read(json, name, value.emplace());
  } else if constexpr (std::same_as<T, Bytes>) {
    require(json.is_binary(), name);
    value = std::move(json.get_binary());
  } else if constexpr (std::same_as<T, std::string>) {
    require(json.is_string(), name);
    value = std::move(json.get_ref<std::string&>());
  } else if constexpr (std::same_as<T, bool>) {
    require(json.is_boolean(), name);
    value = json.get<bool>();
  } else if constexpr (kIs<T, std::vector>) {
    require(json.is_array(), name);
    for (Json& element : json) read(element, name, value.emplace_back());
  } else if constexpr (std::is_enum_v<T>) {
    std::string text;
    read(json, name, text);
    const auto names = names_of(value);
    const auto found = std::ranges::find(names, text);
    require(found != names.end(), name);
    value = static_cast<T>(found - names.begin());
  } else if constexpr (Struct<T>) {
    require(json.is_object(), name);
    value.each_field([&](const char* key, auto& field) { read(json[key], key, field); });
  } else {
    require(json.is_number_unsigned() && json.get<std::uint64_t>() <= std::numeric_limits<T>::max(),
            name);
    value = json.get<T>();
  }
}

// The library reads MessagePack recursively, so this first pass keeps a message off the stack's
// end.
struct DepthCheck : nlohmann::detail::json_sax_acceptor<Json> {
  static constexpr unsigned kMaxDepth = 16;

  bool start_object(std::size_t) { return ++depth <= kMaxDepth; }
  bool start_array(std::size_t) { return ++depth <= kMaxDepth; }
  bool end_object() { return depth-- > 0; }
  bool end_array() { return depth-- > 0; }

  unsigned depth = 0;
};

Json parse(std::span<const std::uint8_t> message) {
  DepthCheck check;
  if (!Json::sax_parse(message, &check, Json::input_format_t::msgpack)) {
    throw InputError("the request is not MessagePack, or is nested too deeply");
  }
  return Json::from_msgpack(message);
}

template <class... Request>
void read_request(Json& json, std::variant<Request...>& request) {
  std::string method;
  read(json["method"], "method", method);
  const bool known =
      (... || (method == Request::kName &&
               (read(json["params"], "params", request.template emplace<Request>()), true)));
  require(known, "method");
}

Json write_error(messages::ErrorKind kind, const std::exception& error) {
  return {{"kind", write(kind)}, {"message", error.what()}};
}

}  // namespace

template <class Requests>
Call<Requests> decode_call(std::span<const std::uint8_t> message) {
  Call<Requests> call;
  try {
    Json json = parse(message);
    require(json.is_object(), "id");
    read(json["id"], "id", call.id);
    read_request(json, call.request);
  } catch (const std::exception&) {
    call.fault = std::current_exception();
  }
  return call;
}

template Call<messages::EmulatorRequests> decode_call(std::span<const std::uint8_t>);
template Call<messages::StudioRequests> decode_call(std::span<const std::uint8_t>);
template Call<messages::ProverRequests> decode_call(std::span<const std::uint8_t>);
template Call<messages::VerifierRequests> decode_call(std::span<const std::uint8_t>);

Bytes encode_reply(messages::Count id, const std::function<messages::AnyResult()>& work) {
  Json reply{{"id", id}};
  try {
    Json result = std::visit([](const auto& value) { return write(value); }, work());
    if (!result.is_null()) reply["result"] = std::move(result);
  } catch (const Failure& failure) {
    reply["error"] = write_error(failure.kind, failure);
  } catch (const InputError& error) {
    reply["error"] = write_error(messages::ErrorKind::kInput, error);
  } catch (const std::bad_alloc&) {
    reply["error"] =
        write_error(messages::ErrorKind::kInternal, std::runtime_error("out of memory"));
  } catch (const std::exception& error) {
    reply["error"] = write_error(messages::ErrorKind::kInternal, error);
  }
  return Json::to_msgpack(reply);
}

Bytes encode_event(const messages::AnyEvent& event) {
  return Json::to_msgpack(std::visit(
      []<class Event>(const Event& value) {
        return Json{{"event", Event::kName}, {"data", write(value.data)}};
      },
      event));
}

}  // namespace zkm::rpc
