#include "core/rotate/trail.h"

enum { FULL_CIRCLE = 4 };

const char *const TURN_NAMES[ORIENTATION_COUNT] = {"none",    "cw",      "ccw",       "half",
                                                   "flip-lr", "flip-tb", "transpose", "anti-transpose"};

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

static Orientation term_effect(TrailTerm term) {
    Orientation effect = ORIENTATION_NONE;
    for (int32_t i = 0; i < term.times; i++) {
        effect = orientation_compose(effect, term.move);
    }
    return effect;
}

static void fold_oldest(Trail *trail) {
    TrailTerm *terms = trail->terms;
    const Orientation folded = orientation_compose(term_effect(terms[0]), term_effect(terms[1]));
    terms[1] = (TrailTerm){folded, 1};
    const int32_t dropped = folded == ORIENTATION_NONE ? 2 : 1;
    trail->count -= dropped;
    for (int32_t i = 0; i < trail->count; i++) {
        terms[i] = terms[i + dropped];
    }
}

void trail_add(Trail *trail, Orientation move) {
    if (move == ORIENTATION_NONE) {
        return;
    }
    trail->net = orientation_compose(trail->net, move);
    TrailTerm *last = &trail->terms[MAX(trail->count - 1, 0)];
    const bool quarter = move == ORIENTATION_CLOCKWISE || move == ORIENTATION_ANTICLOCKWISE;
    if (quarter && last->move == move && last->times < FULL_CIRCLE) {
        last->times++;
        return;
    }
    if (trail->count == TRAIL_LENGTH) {
        fold_oldest(trail);
    }
    trail->terms[trail->count++] = (TrailTerm){move, 1};
}

static Argument term_phrase(TrailTerm term) {
    static const MessageId runs[2][FULL_CIRCLE - 1] = {
        {PHRASE("two turns left"), PHRASE("three turns left"), PHRASE("four turns left")},
        {PHRASE("two turns right"), PHRASE("three turns right"), PHRASE("four turns right")},
    };
    return argument_phrase(term.times > 1 ? runs[term.move == ORIENTATION_CLOCKWISE][term.times - 2]
                                          : turn_phrase(term.move));
}

Message trail_describe(const Trail *trail) {
    const TrailTerm *terms = trail->terms;
    const Argument net = argument_phrase(turn_phrase(trail->net));
    switch (trail->count) {
    case 0: return MESSAGE("not turned yet");
    case 1:
        return terms[0].times == 1 ? MESSAGE("{0}", net) : MESSAGE("{0} = {1}", term_phrase(terms[0]), net);
    case 2: return MESSAGE("{0}, then {1} = {2}", term_phrase(terms[0]), term_phrase(terms[1]), net);
    default:
        return MESSAGE("{0}, {1}, then {2} = {3}", term_phrase(terms[0]), term_phrase(terms[1]),
                       term_phrase(terms[2]), net);
    }
}
