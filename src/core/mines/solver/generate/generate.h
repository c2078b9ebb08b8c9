/* New layouts, made around the first click. */
#pragma once

#include "core/base/host.h"
#include "core/base/random.h"
#include "core/mines/game/board.h"

typedef enum MineFirstClick {
    MINE_FIRST_CLICK_SAFE,
    MINE_FIRST_CLICK_OPENING, /* its neighbours are clear too */
} MineFirstClick;

typedef struct MineBoardSpec {
    MineSize size;
    Cell start;
    MineFirstClick first_click;
    bool no_guess;   /* every step follows from at most three numbers, or from the mine count */
    MineGrade grade; /* of a no-guess board; an expert one takes more than that */
} MineBoardSpec;

/* Refuses a start outside the board, and more mines than fit around the first click. */
bool mine_board_spec_check(const MineBoardSpec *spec, Error *error);

/* Makes a new `layout`. A classic one follows from `random` in the same way in every release. A no-guess one
 * has been solved from its first click; when none is found within the budget, that is an error. */
bool mine_generate(const MineBoardSpec *spec, Random *random, const Host *host, BitGrid *layout,
                   Error *error);
