#include "core/formats/cell_marks.h"

typedef struct MarkPair {
    Codepoint background;
    Codepoint usual;
} MarkPair;

/* The faintest first. */
static const MarkPair PAIRS[] = {{'.', '#'},   {U'·', '#'},  {'_', '#'},   {'-', '#'}, {U'░', U'█'},
                                 {U'□', U'■'}, {U'⬜', U'⬛'}, {U'○', U'●'}, {'0', '1'}};
static const Codepoint OTHER_LIVE_MARKS[] = {'O',  'o',  '*',  'x',  'X',  '@',  '+',
                                             U'•', U'▪', U'◼', U'▓', U'◉', U'×', U'🟩'};

static size_t rank_of(Codepoint background) {
    size_t rank = 0;
    while (rank < COUNT_OF(PAIRS) && PAIRS[rank].background != background) {
        rank++;
    }
    return rank;
}

bool mark_is_live(Codepoint mark) {
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++) {
        found |= PAIRS[i].usual == mark;
    }
    for (size_t i = 0; i < COUNT_OF(OTHER_LIVE_MARKS); i++) {
        found |= OTHER_LIVE_MARKS[i] == mark;
    }
    return found;
}

Codepoint mark_usual_on(Codepoint background) {
    const size_t rank = rank_of(background);
    return rank < COUNT_OF(PAIRS) ? PAIRS[rank].usual : 0;
}

bool mark_is_fainter(Codepoint background, Codepoint other) {
    return rank_of(background) < rank_of(other);
}
