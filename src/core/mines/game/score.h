/* How well a game was played.
 *
 * 3BV is the least number of left clicks that clears a board: one for each opening (a connected region of
 * zeros, with its rim), and one for each other safe cell. */
#pragma once

#include "core/mines/game/game.h"

typedef struct MineScore {
    int32_t board_3bv;
    int32_t solved_3bv; /* the part that the player has opened */
    int64_t clicks;
    int64_t idle_clicks; /* wasted: they changed nothing */
    int64_t flag_clicks; /* wasted too: they placed or took off a flag that no chord used */
    double per_second;   /* solved 3BV; 0 for a game that took no time */
    double efficiency;   /* solved 3BV per click, which chords can lift above 1 */
} MineScore;

/* For a game whose mines are laid, as it now stands. */
bool mine_score_of(const MineGame *game, MineScore *score, Error *error);
