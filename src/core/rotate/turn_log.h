/* The last few turns and flips, and the net effect of all that were made. */
#pragma once

#include "core/grid/orientation.h"

enum { TURN_LOG_LENGTH = 3, TURN_RUN_LONGEST = 4 };

/* One move, or several quarter turns the same way. */
typedef struct TurnRun {
    Orientation move;
    int32_t times;
} TurnRun;

/* A zeroed one has no moves. When it is full, its two oldest runs are replaced by their net effect. */
typedef struct TurnLog {
    TurnRun runs[TURN_LOG_LENGTH];
    int32_t count;
    Orientation net;
} TurnLog;

void turn_log_add(TurnLog *log, Orientation move);

/* As the command line and stored state spell them. */
extern const char *const TURN_NAMES[ORIENTATION_COUNT];
