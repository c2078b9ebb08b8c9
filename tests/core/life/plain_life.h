/* Life one cell at a time, as the reference for the engines, and random rules to try them on. */
#pragma once

#include "core/life/engine/universe.h"
#include "support/test.h"

/* The cells of a box. On an infinite axis the box grows with the pattern. */
typedef struct PlainLife {
    Rule rule;
    int64_t generation;
    int64_t left;
    int64_t top;
    BitGrid cells;
} PlainLife;

void plain_life_advance(PlainLife *life, int64_t generations);
UniverseState plain_life_state(const PlainLife *life, NodeStore *store);

/* Any form: Conway's, counted, hexagonal, von Neumann or an arbitrary table, with or without B0. */
Rule plain_life_random_rule(Random *random);
Rule plain_life_rule(const char *text);
/* Rows of `.` and `o`, each ended by `$` or the end of the text. */
Tree plain_life_tree(NodeStore *store, const char *rows, int64_t left, int64_t top);

/* With 1, 2 or 7 threads in turn, which share even the least work. */
Host plain_life_host(uint64_t seed);

/* The same, but it claims to be so slow that every bounded grid goes to HashLife. */
Kernel plain_life_slow_kernel(const Kernel *kernel);

/* The kernels of each width that run anywhere, since they are compiled for the baseline. */
extern const Kernel KERNEL_PORTABLE_4;
extern const Kernel KERNEL_PORTABLE_8;

/* Those two, and then the kernels that this processor can run. */
size_t plain_life_kernel_count(void);
const Kernel *plain_life_kernel(size_t index);
