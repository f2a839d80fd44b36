#pragma once

namespace zkm {

// From now on the process ends as soon as its standard input does, whatever it is doing. The system
// closes that pipe when the parent dies, however it dies.
void exit_with_stdin();

}  // namespace zkm
