/* Gosper's HashLife, for patterns that repeat themselves in space or time.
 *
 * A node's result is its central quarter some generations on. It follows from the results of smaller nodes,
 * and is remembered in the store, so a square that has been seen before costs one look-up however large it
 * is. */
#pragma once

#include "core/life/engine/stepping/stepper.h"
#include "core/life/store/tree.h"

/* The longest single step that is no longer than `generations`. */
int64_t hashlife_step_within(const Stepper *stepper, int64_t generation, int64_t generations);

/* Takes such a step, unless it needs more work than `allowance`. Whatever it finds is remembered even then,
 * so the store's results must have been claimed for this rule. Collects. */
EngineOutcome hashlife_step(NodeStore *store, const Stepper *stepper, WorkMeter *meter, double allowance,
                            int64_t generation, int64_t generations, Tree *tree);
