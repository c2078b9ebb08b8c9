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

/* What a player would call a step. */
typedef enum MinePattern {
    MINE_PATTERN_NONE,
    MINE_PATTERN_ONE_ONE,
    MINE_PATTERN_ONE_TWO,
    MINE_PATTERN_ONE_TWO_ONE,
    MINE_PATTERN_ONE_TWO_TWO_ONE,
    MINE_PATTERN_THREE_NUMBERS,
    MINE_PATTERN_MINE_COUNT,
} MinePattern;

typedef struct MineSentence {
    Message text;
    bool has_number; /* that it speaks of, where a step has many */
    bool is_broken;  /* that number is the one that a supposition breaks */
    Cell number;
} MineSentence;

enum { MINE_MOST_GROUPS = 52 };

/* In a sum, a group's letter stands for the mines in it. */
static inline char mine_group_letter(size_t group) {
    const size_t letters = MINE_MOST_GROUPS / 2;
    return (char)(group < letters ? 'A' + group : 'a' + group - letters);
}

/* Its numbers, with `known`, force its conclusion. The sentences call the numbers "marked" and the cells of
 * `shaded` "shaded". Every list is in reading order. */
typedef struct MineStep {
    MineStepKind kind;
    MinePattern pattern;
    MineCells numbers;
    MineCells known;   /* the mines that it counts on: rightly flagged, or proved by an earlier step */
    MineCells cleared; /* and the hidden cells that it takes as proved safe */
    MineCells shaded;  /* may be empty, and may hold concluded cells */
    MineCells groups[MINE_MOST_GROUPS]; /* they share no cell; a step with groups has no shading */
    size_t group_count;
    MineCells safe; /* the conclusion */
    MineCells mines;
    Message title; /* such as "The 1-2 pattern" */
    MineSentence *sentences;
    size_t sentence_count;
    size_t sentence_capacity;
    bool failed; /* memory ran out */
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
    bool has_safer;  /* than the best guess */
    Cell safer;
    Message comparison; /* of the two; it calls the safer one "ringed" */
    bool is_coin_toss;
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

/* The one with the most numbers to take at once; the first of its kind. NULL if there are no steps. */
const MineStep *mine_hint_hardest_step(const MineHint *hint);
