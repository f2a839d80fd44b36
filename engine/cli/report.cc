#include "cli/report.h"

#include <sys/resource.h>

#include <nlohmann/json.hpp>

#include "machine/text.h"

namespace zkm::cli {
namespace {

std::int64_t peak_memory_bytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
  return usage.ru_maxrss;
#else
  return usage.ru_maxrss * 1024;
#endif
}

}  // namespace

std::string to_json(const Report& report) {
  auto json = nlohmann::ordered_json::object();
  const auto put = [&](const char* key, const auto& value) {
    if (value) json[key] = *value;
  };
  put("accepted", report.accepted);
  put("outcome", report.outcome.transform([](Outcome outcome) { return to_string(outcome); }));
  put("exit_code", report.exit_code);
  put("statement", report.statement);
  put("revealed", report.revealed.transform(
                      [](const Bytes& bytes) { return to_hex(std::as_bytes(std::span(bytes))); }));
  put("instructions", report.instructions);
  put("cycles", report.cycles);
  put("misses", report.misses);
  put("skipped", report.skipped);
  put("memory_swaps", report.memory_swaps);
  put("bytes_sent", report.bytes_sent);
  put("bytes_received", report.bytes_received);
  put("seconds", report.seconds);
  put("soundness_bits", report.soundness_bits);
  for (const auto& [name, count, instructions, core_instructions] : report.marks) {
    json["marks"].push_back({{"name", name},
                             {"count", count},
                             {"instructions", instructions},
                             {"core_instructions", core_instructions}});
  }
  json["peak_memory_bytes"] = peak_memory_bytes();
  // A mark's name is whatever bytes the program had there.
  return json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

}  // namespace zkm::cli
