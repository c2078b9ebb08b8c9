#pragma once

#include "core/base/host.h"

/* The Host's parallel-for. The caller works too, so it ends even if no thread can be started. */
void parallel_for(int32_t threads, size_t count, HostTask *task, void *data);
