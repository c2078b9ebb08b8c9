/* Threads, and a lock that can be waited on. */
#pragma once

#include "core/base/host.h"

typedef struct Thread Thread;

Thread *thread_start(void (*run)(void *data), void *data, Error *error);
/* Waits for its end, and frees it. */
void thread_join(Thread *thread);

/* The Host's parallel-for. The caller works too, so it ends even if no thread can be started. */
void thread_parallel_for(int32_t threads, size_t count, HostTask *task, void *data);

/* A mutex with one condition. */
typedef struct Monitor Monitor;

Monitor *monitor_create(Error *error);
void monitor_free(Monitor *monitor);
void monitor_enter(Monitor *monitor);
void monitor_leave(Monitor *monitor);
/* Called inside the monitor. Either may return early, so wait in a loop. */
void monitor_wait(Monitor *monitor);
void monitor_wait_for(Monitor *monitor, double seconds);
void monitor_wake_all(Monitor *monitor);
