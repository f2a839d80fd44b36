#pragma once

// Tells the system-call layer why the run ends. Linux has no such call, and just returns.
#define SYS_assertion_failed 1000
