/* The process's one pool of threads, behind the Host's parallel-for. They start when first needed. */
#pragma once

#include "core/base/host.h"

/* The Host's `grain`: several times what it costs to hand a task to a thread that is waiting for one. */
enum { PARALLEL_GRAIN = 10000 };

/* Any thread may call it, and so may a task. It uses the pool's threads that are free. The caller works too,
 * so it ends even if there are none. */
void parallel_for(int32_t threads, size_t count, HostTask *task, void *data);
