#include "net/endpoint.h"

#include <gmock/gmock.h>

#include "machine/error.h"

namespace zkm {
namespace {

void expect_refused(std::string_view text, const char* reason) {
  EXPECT_THAT([&] { parse_endpoint(text); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr(reason)))
      << text;
}

TEST(Endpoint, ReadsLoopbackAddresses) {
  EXPECT_EQ(parse_endpoint("127.0.0.1:7000"), (Endpoint{"127.0.0.1", 7000}));
  EXPECT_EQ(parse_endpoint("127.8.9.10:65535"), (Endpoint{"127.8.9.10", 65535}));
  EXPECT_EQ(parse_endpoint("localhost:0"), (Endpoint{"127.0.0.1", 0}));
  EXPECT_EQ(parse_endpoint("[::1]:80"), (Endpoint{"::1", 80}));
}

TEST(Endpoint, PrintsWhatItReads) {
  for (const char* text : {"127.0.0.1:7000", "[::1]:80"})
    EXPECT_EQ(to_string(parse_endpoint(text)), text);
}

TEST(Endpoint, RefusesOtherHosts) {
  for (const char* text : {"0.0.0.0:1", "192.0.2.1:1", "128.0.0.1:1", "[::]:1", "example.invalid:1",
                           "127.0.0.1.example.invalid:1"}) {
    expect_refused(text, "only loopback is supported");
  }
}

TEST(Endpoint, NamesWhatIsMalformed) {
  for (const char* text : {"", "7000", ":7000", "localhost", "[::1]"})
    expect_refused(text, "HOST:PORT");
  for (const char* text : {"localhost:", "localhost:65536", "localhost:-1", "localhost:80x"})
    expect_refused(text, "is not a port");
}

}  // namespace
}  // namespace zkm
