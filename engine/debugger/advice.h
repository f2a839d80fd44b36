#pragma once

#include "debugger/explanation.h"

namespace zkm {

// What led to a run's ending, and which settings would help. `timeline` stands at that ending.
std::vector<Note> advise(const Statement& statement, const Timeline& timeline, Interface interface);

}  // namespace zkm
