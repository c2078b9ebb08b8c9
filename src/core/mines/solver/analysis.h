/* Everything that follows from a position: which cells are certain, and the odds of the rest. Colours,
 * figures and hints all come from this one result. Flags are ignored: they may be wrong. */
#pragma once

#include "core/base/host.h"
#include "core/mines/game/cells.h"
#include "core/mines/game/position.h"

typedef enum MineAnalysisKind {
    MINE_ANALYSIS_EXACT,
    MINE_ANALYSIS_ESTIMATED,  /* too complex to count: verdicts are sound, but some may be missing */
    MINE_ANALYSIS_IMPOSSIBLE, /* no layout fits; every hidden cell is MINE_VERDICT_UNCERTAIN */
} MineAnalysisKind;

typedef enum MineVerdict {
    MINE_VERDICT_OPEN,
    MINE_VERDICT_SAFE,
    MINE_VERDICT_MINE,
    MINE_VERDICT_UNCERTAIN,
} MineVerdict;

/* A zeroed MineAnalysis may be freed. */
typedef struct MineAnalysis {
    MineAnalysisKind kind;
    MineSize size;
    uint8_t *verdicts; /* a MineVerdict per cell, row by row */
    double *chances;   /* of a mine; exactly 0 or 1 only where the verdict is certain */
    size_t safe_count; /* hidden cells with that verdict */
    size_t mine_count;

    /* Only for MINE_ANALYSIS_IMPOSSIBLE. */
    MineCells conflict; /* the numbers that cannot all be right; none if the mine count alone is to blame */
    Message problem;    /* a sentence about "the marked numbers" */
} MineAnalysis;

/* Fails only if cancelled or out of memory. */
bool mine_analyze(const MinePosition *position, const Host *host, MineAnalysis *analysis, Error *error);
void mine_analysis_free(MineAnalysis *analysis);

static inline MineVerdict mine_analysis_verdict(const MineAnalysis *analysis, Cell cell) {
    return (MineVerdict)analysis->verdicts[mine_size_index(analysis->size, cell)];
}

static inline double mine_analysis_chance(const MineAnalysis *analysis, Cell cell) {
    return analysis->chances[mine_size_index(analysis->size, cell)];
}

/* One line about any cell, at no cost: that it is safe, a mine, or its odds. No message for an open one. */
Message mine_analysis_describe(const MineAnalysis *analysis, Cell cell);
/* The first hidden cell with the least chance of a mine. There must be a hidden cell. */
Cell mine_analysis_safest(const MineAnalysis *analysis);
