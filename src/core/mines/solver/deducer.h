/* Applies the rules to a sheet, simplest first, and looks at a number again only when its neighbours change.
 */
#pragma once

#include "core/mines/solver/rules.h"

typedef struct MineDeducer {
    MineSheet sheet;
    SpotList agenda[MINE_RULE_COUNT]; /* the numbers that wait for each rule */
    uint8_t *waiting;                 /* per spot, a bit for each agenda that it is on */
    SpotList safe;                    /* proved and not yet opened */
    Spot broken;                      /* a number that cannot be satisfied, or SPOT_NONE */
} MineDeducer;

/* Fails only for lack of memory, and must be freed even then. */
bool mine_deducer_create(MineDeducer *deducer, MineSize size);
void mine_deducer_free(MineDeducer *deducer);

/* Both start afresh: with every cell unknown, or with the open cells of a position of the same size. */
void mine_deducer_clear(MineDeducer *deducer);
void mine_deducer_load(MineDeducer *deducer, const MinePosition *position);

/* Does nothing to a square that is known already. */
void mine_deducer_settle(MineDeducer *deducer, Spot spot, SquareState state);
/* For a square taken from `safe`. */
void mine_deducer_open(MineDeducer *deducer, Spot spot, int32_t number);
/* Puts the numbers around `spot` on the agenda, after a change made straight to the sheet. */
void mine_deducer_revisit(MineDeducer *deducer, Spot spot);

/* Takes a number from a rule's agenda and passes it on to the next; SPOT_NONE if there is none. */
Spot mine_deducer_take(MineDeducer *deducer, MineRule rule);
/* Examines one number, by the simplest rule that has one waiting. False if none has, up to `hardest`. */
bool mine_deducer_step(MineDeducer *deducer, MineRule hardest);
/* Settles every unknown square if the mine count alone decides them, and says whether it did. */
bool mine_deducer_count_out(MineDeducer *deducer);
