/* The solver's whole workbench: deductions first, then an exact count, and estimates if that is too much. */
#pragma once

#include "core/mines/analysis.h"
#include "core/mines/solver/census.h"
#include "core/mines/solver/deducer.h"

/* Chances that differ by less than this are taken as equal. */
#define CHANCE_ROUNDING 1e-9

typedef struct MineSolver {
    const Host *host;
    MineDeducer deducer;
    MineSheet *sheet;  /* the deducer's */
    MineCensus census; /* of the whole sheet, after a study */
    MineCensus trial;  /* of a few numbers, or of what might be */
    double *chances;   /* per spot: of a mine, if it is unknown */
    SpotList numbers;  /* for any function to use */
    bool *listed;      /* per spot; all false between calls */
    bool failed;       /* memory ran out */
} MineSolver;

/* With every cell unknown. */
MineSolver *mine_solver_create(MineSize size, const Host *host, Error *error);
MineSolver *mine_solver_create_for(const MinePosition *position, const Host *host, Error *error);
/* Frees it, and fails if it ran out of memory or was cancelled: then its answers are not to be used. */
bool mine_solver_finish(MineSolver *solver, Error *error);

/* Settles every certain cell, and gives the others their chances. If the position is impossible,
 * `deducer.broken` is a number near the fault, or SPOT_NONE if `census` has shown the mine count to be wrong.
 */
MineAnalysisKind mine_solver_study(MineSolver *solver);
/* Settles the groups that a weighed census makes certain. */
void mine_solver_settle_shares(MineSolver *solver, const MineCensus *census);

/* Whether the trials have reached `work_limit`, a value of `trial.work`, or the host wants to stop. */
bool mine_solver_is_spent(const MineSolver *solver, int64_t work_limit);

/* Sets `listed` for each of `spots`. */
void mine_solver_mark(MineSolver *solver, SpotList spots, bool listed);
/* Lists in `numbers`, nearest first, up to `most` of those linked to a number or a cell by unknown cells. */
void mine_solver_list_near(MineSolver *solver, Spot spot, int32_t most);
