#pragma once

#include "service/studio/workspace.h"

namespace zkm {

// Faults in the sources and in zkm.json become diagnostics; any other throws InputError.
messages::Build build(const Workspace& workspace, messages::BuildRequest request);

// A single file has no zkm.json to keep a witness in, so its folder gets one.
void save_witness(const Workspace& workspace, messages::SaveWitnessRequest request);

}  // namespace zkm
