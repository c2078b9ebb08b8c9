/* The working memory that solving, guessing and explaining share, for one board. */
#pragma once

#include "core/base/host.h"
#include "core/mines/solver/count/layout_counter.h"
#include "core/mines/solver/deduce/deducer.h"

/* Chances that differ by less than this are taken as equal. */
#define CHANCE_ROUNDING 1e-9

typedef struct MineSolver {
    const Host *host;
    MineDeducer deducer;
    SolverGrid *grid;              /* the deducer's */
    LayoutCounter counter;         /* of the whole grid, after `mine_solve` */
    LayoutCounter trial;           /* of a few numbers, or of a supposed position */
    LayoutCounter later_trials[2]; /* of the positions one and two moves after `trial`'s */
    double *chances;               /* by CellIndex: of a mine, if the cell is unknown */
    CellIndexList numbers;         /* scratch, for any function to use */
    bool *listed;                  /* scratch, by CellIndex; all false between calls */
} MineSolver;

/* With every cell unknown. It fails only for lack of memory, and must be finished even then. */
bool mine_solver_start(MineSolver *solver, MineSize size, const Host *host);
/* Frees it, and fails if it ran out of memory or was cancelled: then its answers are not to be used. */
bool mine_solver_finish(MineSolver *solver, Error *error);

/* Gives the cells of the counter's groups their chances, and decides those that are certain. */
void mine_solver_apply_odds(MineSolver *solver, const LayoutCounter *counter);

/* Whether `trial.work` has reached `work_limit`, or the host wants to stop. */
bool mine_solver_must_stop(const MineSolver *solver, int64_t work_limit);

/* Sets `listed` for each of `indexes`. */
void mine_solver_mark(MineSolver *solver, CellIndexList indexes, bool listed);
/* Lists in `numbers`, nearest first, up to `most` of those linked to a number or a cell by unknown cells. */
void mine_solver_list_near(MineSolver *solver, CellIndex index, int32_t most);
