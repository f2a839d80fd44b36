#pragma once

#include <gtest/gtest.h>

#include <map>
#include <memory>

#include "assembler/assembler.h"
#include "debugger/session.h"

namespace zkm::testing {

// A session on main.zkasm, which may include `library` as lib.zkasm.
inline std::unique_ptr<Session> debug(const std::string& source, Recording::Options options = {},
                                      const std::string& library = "") {
  BuildResult built = assemble("main.zkasm", [&](const std::string& path) {
    return path == "main.zkasm" ? source : library;
  });
  if (!built.program) throw std::logic_error(to_string(built.diagnostics.at(0)));
  for (auto& file : built.program->debug.files) file.library = file.path == "lib.zkasm";
  const Statement statement{.image = std::make_shared<Image>(built.program->image),
                            .memory_words = 64};
  return std::make_unique<Session>(statement, built.program->debug, Witness{}, options);
}

inline RunState settle(Session& session, Time slice = Session::kSlice) {
  while (session.state() == RunState::kRunning) session.work(slice);
  return session.state();
}

inline RunState move(Session& session, Motion motion, Time slice = Session::kSlice) {
  session.move(motion);
  return settle(session, slice);
}

inline RunState go_to(Session& session, Time time) {
  session.go_to(time);
  return settle(session);
}

// The user's line, or 0.
inline unsigned line_of(const Session& session) {
  const auto location = session.site_map().location(session.timeline().trail().user_site());
  return location ? location->line : 0;
}

}  // namespace zkm::testing
