// System calls of the layer's own. Linux has no such calls, and just returns an error.
#pragma once

// Says why the run ends.
#define SYS_assertion_failed 1000
// As brk, for memory that would only be good to have.
#define SYS_brk_if_room 1001
