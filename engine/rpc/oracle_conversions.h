#pragma once

#include "machine/linked_oracles.h"
#include "rpc/conversions.h"

namespace zkm::rpc {

inline messages::OracleQuestion to_message(const OracleQuestion& question) {
  return {question.id, question.time, pack(question.inputs), pack(question.pending)};
}

inline OracleQuestion from_message(const messages::OracleQuestion& question) {
  return {question.id, question.time, unpack(question.inputs), unpack(question.pending)};
}

inline messages::OracleAnswer to_message(const OracleAnswer& answer) {
  return {answer.name, answer.argument_count, pack(answer.words), answer.output, answer.failure};
}

inline OracleAnswer from_message(const messages::OracleAnswer& answer) {
  return {answer.name, answer.argument_count, unpack(answer.words), answer.output, answer.failure};
}

}  // namespace zkm::rpc
