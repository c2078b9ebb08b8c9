#include "core/rotate/turn_log.h"

const char *const TURN_NAMES[ORIENTATION_COUNT] = {"none",    "cw",      "ccw",       "half",
                                                   "flip-lr", "flip-tb", "transpose", "anti-transpose"};

static Orientation run_effect(TurnRun run) {
    Orientation effect = ORIENTATION_NONE;
    for (int32_t i = 0; i < run.times; i++) {
        effect = orientation_compose(effect, run.move);
    }
    return effect;
}

static void fold_oldest(TurnLog *log) {
    TurnRun *runs = log->runs;
    const Orientation folded = orientation_compose(run_effect(runs[0]), run_effect(runs[1]));
    runs[1] = (TurnRun){folded, 1};
    const int32_t dropped = folded == ORIENTATION_NONE ? 2 : 1;
    log->count -= dropped;
    for (int32_t i = 0; i < log->count; i++) {
        runs[i] = runs[i + dropped];
    }
}

void turn_log_add(TurnLog *log, Orientation move) {
    if (move == ORIENTATION_NONE) {
        return;
    }
    log->net = orientation_compose(log->net, move);
    TurnRun *last = &log->runs[MAX(log->count - 1, 0)];
    const bool quarter = move == ORIENTATION_CLOCKWISE || move == ORIENTATION_ANTICLOCKWISE;
    if (quarter && last->move == move && last->times < TURN_RUN_LONGEST) {
        last->times++;
        return;
    }
    if (log->count == TURN_LOG_LENGTH) {
        fold_oldest(log);
    }
    log->runs[log->count++] = (TurnRun){move, 1};
}
