/* Positions for tests, and the plain counting that the solver is checked against. */
#pragma once

#include "core/mines/solver/explain/hint.h"
#include "support/test.h"

MinePosition position_from(const char *text);
/* What a player sees of `layout` with about `open_share` of its safe cells open, at random. */
MinePosition position_showing(const BitGrid *layout, double open_share, Random *random);

MineAnalysis analysis_of(const MinePosition *position);

enum { ORACLE_MAX_CELLS = 64 };

/* Sets of cells of a small position, as bits in reading order. */
typedef uint64_t Bits;
Bits bit_of(const MinePosition *position, Cell cell);
Bits bits_of(const MinePosition *position, const MineCells *cells);
Bits bits_around(const MinePosition *position, int index);

/* What a layout must agree with. Open cells are always clear. */
typedef struct Premises {
    Bits numbers;
    Bits mines;
    Bits safe;
    bool uses_count;
} Premises;

typedef struct Oracle {
    int64_t layouts;
    int64_t mined[ORACLE_MAX_CELLS];
    Bits always_mines;
    Bits always_safe;
} Oracle;

/* Tries every layout, one at a time. Without the mine count, only of the cells that the numbers touch. */
Oracle oracle_ask(const MinePosition *position, Premises premises);
/* Every number, and the mine count. */
Premises all_premises(const MinePosition *position);
