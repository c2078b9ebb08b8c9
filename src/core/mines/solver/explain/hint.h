/* Hints in words: the simplest proof of a certain cell, or the best guess and why. */
#pragma once

#include "core/mines/solver/analysis.h"

/* From the simplest to the hardest. */
typedef enum MineStepKind {
    MINE_STEP_ONE_NUMBER, /* a long run of these is given as one step, with all their numbers */
    MINE_STEP_TWO_NUMBERS,
    MINE_STEP_THREE_NUMBERS,
    MINE_STEP_MANY_NUMBERS,
    MINE_STEP_MINE_COUNT, /* with any numbers that it needs */
} MineStepKind;

enum { MINE_STEP_MAX_SENTENCES = 3 };

/* Its numbers, with `known`, force its conclusion. The sentences call the numbers "marked" and the cells of
 * `shaded` "shaded". Every list is in reading order. */
typedef struct MineStep {
    MineStepKind kind;
    MineCells numbers;
    MineCells known;  /* mines beside the numbers: rightly flagged, or proved by an earlier step */
    MineCells shaded; /* may be empty, and may hold concluded cells */
    MineCells safe;   /* the conclusion */
    MineCells mines;
    Message title; /* such as "The 1-2 pattern" */
    Message sentences[MINE_STEP_MAX_SENTENCES];
    size_t sentence_count;
} MineStep;

typedef enum MineHintKind {
    MINE_HINT_NONE,       /* nothing is left to open, or the position is impossible */
    MINE_HINT_SAFE,       /* the steps prove `cell` safe */
    MINE_HINT_WRONG_FLAG, /* the same, and `cell` has a flag to take off first */
    MINE_HINT_MINE,       /* the steps prove it a mine; only from `mine_hint_explain` */
    MINE_HINT_GUESS,      /* no steps: `cell` is uncertain */
} MineHintKind;

/* A zeroed MineHint may be freed. */
typedef struct MineHint {
    MineHintKind kind;
    Cell cell;
    double chance;   /* of a mine in `cell` */
    Message summary; /* one sentence on what to do; for a guess, with the odds */
    Message reason;  /* only for the best guess: why this cell */
    MineStep *steps; /* each rests on those before it, and the last concludes `cell` */
    size_t step_count;
    size_t step_capacity;
} MineHint;

/* `analysis` is that of `position`. Both fail only if cancelled or out of memory. */

/* What to do next: a provably wrong flag, else the safe cell with the simplest proof, else the best guess. */
bool mine_hint_next(const MinePosition *position, const MineAnalysis *analysis, const Host *host,
                    MineHint *hint, Error *error);
/* The proof for `cell`, or just its odds if it is uncertain. MINE_HINT_NONE for an open cell. */
bool mine_hint_explain(const MinePosition *position, const MineAnalysis *analysis, Cell cell,
                       const Host *host, MineHint *hint, Error *error);
void mine_hint_free(MineHint *hint);
