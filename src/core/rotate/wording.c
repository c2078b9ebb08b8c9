#include "core/rotate/wording.h"

MessageId turn_phrase(Orientation orientation) {
    static const MessageId phrases[ORIENTATION_COUNT] = {
        PHRASE("no change"),       PHRASE("turn right"),      PHRASE("turn left"), PHRASE("half turn"),
        PHRASE("flip left-right"), PHRASE("flip top-bottom"), PHRASE("transpose"), PHRASE("anti-transpose"),
    };
    return phrases[orientation];
}

const char *turn_formula(Orientation orientation, bool square) {
    static const char *const formulas[ORIENTATION_COUNT][2] = {
        [ORIENTATION_NONE] = {"(i, j)", "(i, j)"},
        [ORIENTATION_CLOCKWISE] = {"(j, m-1-i)", "(j, n-1-i)"},
        [ORIENTATION_ANTICLOCKWISE] = {"(n-1-j, i)", "(n-1-j, i)"},
        [ORIENTATION_HALF] = {"(m-1-i, n-1-j)", "(n-1-i, n-1-j)"},
        [ORIENTATION_FLIP_LEFT_RIGHT] = {"(i, n-1-j)", "(i, n-1-j)"},
        [ORIENTATION_FLIP_TOP_BOTTOM] = {"(m-1-i, j)", "(n-1-i, j)"},
        [ORIENTATION_TRANSPOSE] = {"(j, i)", "(j, i)"},
        [ORIENTATION_ANTI_TRANSPOSE] = {"(n-1-j, m-1-i)", "(n-1-j, n-1-i)"},
    };
    return formulas[orientation][square];
}

static Argument run_phrase(TurnRun run) {
    static const MessageId repeats[2][TURN_RUN_LONGEST - 1] = {
        {PHRASE("two turns left"), PHRASE("three turns left"), PHRASE("four turns left")},
        {PHRASE("two turns right"), PHRASE("three turns right"), PHRASE("four turns right")},
    };
    return argument_phrase(run.times > 1 ? repeats[run.move == ORIENTATION_CLOCKWISE][run.times - 2]
                                         : turn_phrase(run.move));
}

Message turn_log_describe(const TurnLog *log) {
    const TurnRun *runs = log->runs;
    const Argument net = argument_phrase(turn_phrase(log->net));
    switch (log->count) {
    case 0: return MESSAGE("not turned yet");
    case 1: return runs[0].times == 1 ? MESSAGE("{0}", net) : MESSAGE("{0} = {1}", run_phrase(runs[0]), net);
    case 2: return MESSAGE("{0}, then {1} = {2}", run_phrase(runs[0]), run_phrase(runs[1]), net);
    default:
        return MESSAGE("{0}, {1}, then {2} = {3}", run_phrase(runs[0]), run_phrase(runs[1]),
                       run_phrase(runs[2]), net);
    }
}

/* A grid has one of these ten groups of symmetries, which the first match names. */
MessageId symmetry_sentence(Symmetry symmetry) {
    static const struct {
        Orientation first;
        Orientation second;
        MessageId sentence;
    } groups[] = {
        {ORIENTATION_CLOCKWISE, ORIENTATION_TRANSPOSE, PHRASE("No turn or flip changes it.")},
        {ORIENTATION_CLOCKWISE, ORIENTATION_NONE, PHRASE("No turn changes it, but every flip does.")},
        {ORIENTATION_HALF, ORIENTATION_FLIP_LEFT_RIGHT, PHRASE("It mirrors both left-right and top-bottom.")},
        {ORIENTATION_HALF, ORIENTATION_TRANSPOSE, PHRASE("It mirrors across both diagonals.")},
        {ORIENTATION_HALF, ORIENTATION_NONE, PHRASE("It is the same upside down.")},
        {ORIENTATION_FLIP_LEFT_RIGHT, ORIENTATION_NONE, PHRASE("It mirrors left-right.")},
        {ORIENTATION_FLIP_TOP_BOTTOM, ORIENTATION_NONE, PHRASE("It mirrors top-bottom.")},
        {ORIENTATION_TRANSPOSE, ORIENTATION_NONE, PHRASE("It mirrors across the main diagonal.")},
        {ORIENTATION_ANTI_TRANSPOSE, ORIENTATION_NONE, PHRASE("It mirrors across the other diagonal.")},
        {ORIENTATION_NONE, ORIENTATION_NONE, PHRASE("Every turn and flip changes it.")},
    };
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        if (symmetry_has(symmetry, groups[i].first) && symmetry_has(symmetry, groups[i].second)) {
            return groups[i].sentence;
        }
    }
    return PHRASE("Looking for symmetry…");
}
