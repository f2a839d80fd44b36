#pragma once

#include "debugger/cache_plan.h"
#include "rpc/messages.h"

namespace zkm {

// `plan` has caught up with `session`.
messages::CacheView report_cache(const Session& session, const CachePlan& plan, Word front_slots);

}  // namespace zkm
