#include "service/studio.h"

#include <iostream>

#include "service/installation.h"
#include "service/lifeline.h"
#include "service/studio/catalogue.h"
#include "service/studio/window.h"

namespace zkm {

void serve_studio(const StudioOptions& options) {
  const Workspace workspace(options.project ? *options.project : copy_of_example("factoring"));
  Server server({.port = options.port, .app_folder = app_folder()});
  if (options.exit_with_stdin) exit_with_stdin();

  // A browser sends no fragment, neither here nor as a referrer.
  const AccessPolicy& access = server.access();
  std::cout << "http://" << access.authority() << "/#" << access.credential() << '\n' << std::flush;
  server.run([&](ControlSocket& control) { serve_window(control, workspace); });
}

}  // namespace zkm
