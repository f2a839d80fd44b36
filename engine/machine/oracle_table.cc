#include "machine/oracle_table.h"

#include <algorithm>
#include <array>

namespace zkm {
namespace {

constexpr std::array<OracleInfo, 7> kTable{{
    {Oracle::kSystem, "system", 6, "answers the system call in r17, with arguments from r10"},
    {Oracle::kAdvise, "advise", 2,
     "runs the function at r10 on the argument r11, on a scratch copy of the machine"},
    {Oracle::kHint, "hint", 1, "inside advise: adds r10 to its answer"},
    {Oracle::kGetchar, "getchar", 0, "answers the next byte of standard input, or −1 at its end"},
    {Oracle::kPutchar, "putchar", 1, "writes the low byte of r10 to standard output"},
    {Oracle::kPrint, "print", 1, "writes r10 to standard output, in decimal, as a line"},
    {Oracle::kMark, "mark", 1, "starts a stretch of the profile, named by the string at r10"},
}};

}  // namespace

std::span<const OracleInfo> oracle_table() { return kTable; }

const OracleInfo* find_oracle(Word id) {
  const auto found = std::ranges::find(kTable, static_cast<Oracle>(id), &OracleInfo::id);
  return found == kTable.end() ? nullptr : &*found;
}

}  // namespace zkm
