#include "core/life/engine/chooser.h"

/* HashLife's share of the tiles' work. That to come counts for less, since a pattern may well settle. */
#define SHARE_OF_PAST (1.0 / 8)
#define SHARE_OF_FUTURE (1.0 / 32)

/* A trial must afford this many generations of tiles, doubled for each failure, and is never trivial. */
enum { FIRST_TRIAL_GENERATIONS = 32, MOST_DOUBLINGS = 8, LEAST_TRIAL_WORK = 20000 };

static double trial_work(const Chooser *chooser) {
    return (LEAST_TRIAL_WORK + chooser->pace * FIRST_TRIAL_GENERATIONS) * (1 << chooser->failures);
}

/* Old winnings lapse, or HashLife would go on for ever after an edit had made the pattern chaotic. */
void chooser_begin_call(Chooser *chooser) {
    chooser->credit = CLAMP(chooser->credit, 0, 4 * trial_work(chooser));
    chooser->advance = 0;
}

void chooser_expect(Chooser *chooser, double pace, int64_t remaining) {
    const double advance = MAX(chooser->advance, SHARE_OF_FUTURE * pace * (double)remaining);
    chooser->credit += advance - chooser->advance;
    chooser->advance = advance;
    chooser->pace = pace;
}

void chooser_tiles_ran(Chooser *chooser, double work, int64_t generations, int64_t remaining) {
    chooser->credit += SHARE_OF_PAST * work;
    chooser_expect(chooser, work / (double)generations, remaining);
    chooser->prefers_tiles = chooser->credit < trial_work(chooser);
}

void chooser_hashlife_ran(Chooser *chooser, double work, int64_t generations) {
    chooser->credit += chooser->pace * (double)generations - work;
}

void chooser_hashlife_failed(Chooser *chooser) {
    chooser->prefers_tiles = true;
    chooser->failures = MIN(chooser->failures + 1, MOST_DOUBLINGS);
}
