/* Gosper's HashLife, for patterns that repeat themselves in space or time.
 *
 * A node's result is its central quarter some generations on. It follows from the results of smaller nodes,
 * and is remembered in the store, so a square that has been seen before costs one look-up however large it
 * is. */
#pragma once

#include "core/life/engine/hashlife/blocks.h"
#include "core/life/engine/stepping/advance.h"

/* With its blocks set and the rest zeroed, it is ready. */
typedef struct HashLife {
    const HashBlocks *blocks;
    /* Where the blocks have leaves of their own: the last tree that it made, and that in their leaves. Held.
     */
    Tree tree;
    Tree split;
    int32_t collections; /* since the last step that it finished */
    int64_t step_limit;  /* 0 unless a longer step was given up */
} HashLife;

void hashlife_clear(HashLife *hashlife, NodeStore *store);

/* The longest single step that is no longer than `generations`. */
int64_t hashlife_step_within(const HashLife *hashlife, const Stepper *stepper, int64_t generation,
                             int64_t generations);

/* Takes such a step from `tree`, which is held and at the state's generation, and replaces it with one that
 * is not held. It gives up if it needs more work than `allowance`. Whatever it finds is remembered even then,
 * so the store's results must have been claimed for this rule. Collects. */
EngineOutcome hashlife_step(HashLife *hashlife, Advance *advance, double allowance, int64_t generations,
                            Tree *tree);
