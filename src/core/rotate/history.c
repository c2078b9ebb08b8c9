#include "core/rotate/history.h"

#include <string.h>

static void keep_first(PoseHistory *history, size_t count) {
    while (history->count > count) {
        pose_free(&history->poses[--history->count]);
    }
}

static void forget_oldest(PoseHistory *history) {
    pose_free(&history->poses[0]);
    history->count--;
    memmove(history->poses, history->poses + 1, history->count * sizeof *history->poses);
}

static size_t memory_if_new(const void *thing, const void *previous) {
    return thing && thing != previous ? ((const Shared *)thing)->memory : 0;
}

static size_t memory_of(const PoseHistory *history) {
    size_t memory = 0;
    Pose previous = {0};
    for (size_t i = 0; i < history->count; i++) {
        const Pose *pose = &history->poses[i];
        memory += memory_if_new(pose->cells, previous.cells) + memory_if_new(pose->origin, previous.origin);
        previous = *pose;
    }
    return memory;
}

void pose_history_add(PoseHistory *history, Pose pose) {
    keep_first(history, history->present + 1);
    if (history->count == POSE_HISTORY_LENGTH) {
        forget_oldest(history);
    }
    history->poses[history->count++] = pose;
    while (history->count > 2 && memory_of(history) > POSE_HISTORY_MEMORY) {
        forget_oldest(history);
    }
    history->present = history->count - 1;
}

void pose_history_free(PoseHistory *history) {
    keep_first(history, 0);
    history->present = 0;
}

bool pose_history_can_step(const PoseHistory *history, int32_t step) {
    return step < 0 ? history->present > 0 : history->present + 1 < history->count;
}

void pose_history_step(PoseHistory *history, int32_t step) {
    if (pose_history_can_step(history, step)) {
        history->present = step < 0 ? history->present - 1 : history->present + 1;
    }
}
