/* The clock and chance; and the processors and memory, gathered into a Host. */
#pragma once

#include "core/base/host.h"

/* Monotonic, from some fixed moment. */
double system_seconds(void);
/* Microseconds since 1970. It jumps when the user sets the clock. */
int64_t system_time(void);

typedef struct LocalTime {
    int32_t year;
    int32_t month; /* from 1 */
    int32_t day;
    int32_t hour;
    int32_t minute;
} LocalTime;

LocalTime system_local_time(int64_t microseconds);

/* Differs on every call. */
uint64_t system_random_seed(void);

/* Uses all processors, never stops and shows no progress: callers set those members. */
Host system_host(void);

/* For a short run that passes one large thing through several blocks: what it frees is used again instead of
 * going back to the system, which would have to map and clear each page anew. */
void system_recycle_memory(void);
