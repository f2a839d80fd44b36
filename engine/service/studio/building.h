#pragma once

#include "project/project.h"
#include "service/studio/workspace.h"

namespace zkm {

// With `sources` in place of those files on disk.
Project project_on_screen(const Workspace& workspace, std::vector<messages::Source> sources);

// Faults in the sources and in zkm.json become diagnostics; any other throws InputError.
messages::Build build(const Workspace& workspace, messages::BuildRequest request);

// A single file has no zkm.json to keep a witness in, so its folder gets one.
void save_witness(const Workspace& workspace, messages::SaveWitnessRequest request);

}  // namespace zkm
