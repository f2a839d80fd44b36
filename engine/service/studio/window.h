#pragma once

#include "service/http/server.h"
#include "service/studio/workspace.h"

namespace zkm {

// Answers the requests of one window of the app until its socket closes, and then ends its parties.
void serve_window(ControlSocket& control, Workspace workspace);

}  // namespace zkm
