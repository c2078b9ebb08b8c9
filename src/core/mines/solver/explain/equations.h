/* A few numbers, and perhaps the mine count, as equations such as A + B = 2. Each letter is a group: the
 * unknown cells that stand in just the same equations. */
#pragma once

#include "core/mines/solver/count/layout_counter.h"
#include "core/mines/solver/deduce/rules.h"
#include "core/mines/solver/explain/step.h"

enum { MINE_MOST_EQUATIONS = 64 };

typedef struct Equation {
    CellIndex number; /* NO_CELL for the mine count, which comes last */
    int32_t need;
    uint64_t groups; /* a bit for each */
} Equation;

typedef struct CellGroup {
    uint64_t equations; /* a bit for each */
    int32_t size;
    CellStatus status; /* that the equations force; the owner sets it */
} CellGroup;

typedef struct Equations {
    const SolverGrid *grid;
    Equation items[MINE_MOST_EQUATIONS];
    int32_t count;
    CellGroup groups[MINE_MOST_GROUPS]; /* in the reading order of their first cells */
    int32_t group_count;
    CellIndex first_cell; /* all their cells lie from here to there */
    CellIndex last_cell;
} Equations;

/* False if there would be too many equations or groups. */
bool equations_make(Equations *equations, const SolverGrid *grid, CellIndexList numbers, MineScope scope);
/* Those of a three-number deduction, with their statuses. Returns a group that it decides, a safe one if any.
 */
int32_t equations_of_deduction(Equations *equations, const SolverGrid *grid, CellIndex centre,
                               const MineDeduction *deduction);
/* -1 for a cell that is in none. */
int32_t equations_group_of(const Equations *equations, CellIndex index);

/* Gives the step the groups' cells, and those of `concluded`, a bit for each group, as its conclusion. */
void equations_fill_step(const Equations *equations, uint64_t concluded, MineStep *step);
/* The letters of `groups`, with `between` between them. */
void equations_write_groups(uint64_t groups, const char *between, Buffer *out);
/* A sentence about an equation's number, if it has one. */
MineSentence equations_sentence(const Equations *equations, const Equation *equation, Message text);
