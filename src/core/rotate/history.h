/* The poses that undo and redo move between. Poses share their cells wherever those are the same. */
#pragma once

#include "core/rotate/pose.h"

/* The oldest poses are forgotten to stay within both, though one step can always be undone. */
enum { POSE_HISTORY_LENGTH = 1000 };
#define POSE_HISTORY_MEMORY (256 * MEBIBYTE)

/* A zeroed one is empty, and has no present pose until one is added. */
typedef struct PoseHistory {
    Pose poses[POSE_HISTORY_LENGTH];
    size_t count;
    size_t present;
} PoseHistory;

/* Takes over `pose` as the present one, and forgets what could be redone. */
void pose_history_add(PoseHistory *history, Pose pose);
void pose_history_free(PoseHistory *history);

/* Steps of -1 undo, and steps of 1 redo. */
bool pose_history_can_step(const PoseHistory *history, int32_t step);
void pose_history_step(PoseHistory *history, int32_t step);
