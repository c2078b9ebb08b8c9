/* Threads, and a lock that can be waited on. */
#pragma once

#include "core/base/error.h"

#define THREAD_STACK_SIZE (8 * MEBIBYTE)
#define MONITOR_LONGEST_WAIT 86400.0 /* seconds */

typedef struct Thread Thread;

Thread *thread_start(void (*run)(void *data), void *data, Error *error);
/* Waits for its end, and frees it. */
void thread_join(Thread *thread);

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
