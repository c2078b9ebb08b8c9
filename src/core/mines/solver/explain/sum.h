/* A proof by adding some equations and subtracting others. The uncertain groups cancel out, and what is left
 * can hold in only one way: with the added groups full of mines, and the subtracted ones empty. */
#pragma once

#include "core/mines/solver/explain/equations.h"

/* Each is a bit for each equation, or for each group. */
typedef struct MineSum {
    uint64_t added;
    uint64_t subtracted;
    uint64_t concluded;
} MineSum;

/* False if it finds none that decides the group `goal`. */
bool mine_sum_find(const Equations *equations, int32_t goal, MineSum *sum);
/* Gives the step its groups, sentences and conclusion. */
void mine_sum_word(const Equations *equations, MineSum sum, MineStep *step);
