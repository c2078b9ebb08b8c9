/* The vector code under all the engines. It is written once, in kernel_body.h, and compiled for each
 * instruction set. As everywhere, a row's leftmost cell is its lowest bit. */
#pragma once

#include "core/life/engine/kernel/circuit.h"
#include "core/life/engine/kernel/count_plan.h"
#include "core/life/engine/kernel/tree_plan.h"
#include "core/life/rule/cell_rule.h"

/* Unrolled loops over short arrays leave them in registers. */
#ifndef UNROLLED
#define UNROLLED _Pragma("GCC unroll 32")
#endif

/* A square of 64 by 64 cells fits the registers. Each generation leaves one more ring of cells at its edge
 * wrong, so a tile with a rim of 8 can go 8 generations without touching memory, and a block of 32 with a rim
 * of 16. */
enum {
    SQUARE_SIDE = 64,
    TILE_RIM = 8,
    TILE_SIDE = SQUARE_SIDE - 2 * TILE_RIM,
    BLOCK_RIM = 16,
    BAND_ROWS = 8,
};

enum { CACHE_LINE = 64 };

/* So many cells go down a decision tree together. */
enum { TREE_RUN = 64 };

typedef struct KernelSquare {
    _Alignas(CACHE_LINE) uint64_t rows[SQUARE_SIDE];
} KernelSquare;

/* Some generations of a rule. */
typedef struct KernelPass {
    const Circuit *circuits; /* for even and odd generations */
    int32_t parity;          /* of the first generation */
    int32_t generations;
    bool alternates;  /* the two circuits differ */
    bool in_quarters; /* each quarter of the square is a block of its own, with a rim */
} KernelPass;

static inline bool kernel_passes_match(const KernelPass *left, const KernelPass *right) {
    return left->generations == right->generations && left->parity == right->parity;
}

/* A row's cells lie in bits 8 to 55, which is where a square wants them. */
typedef struct TileCells {
    _Alignas(CACHE_LINE) uint64_t rows[TILE_SIDE];
} TileCells;

#define TILE_COLUMNS ((((uint64_t)1 << TILE_SIDE) - 1) << TILE_RIM)

/* The columns in which a tile has changed: in any row, and in the rows that its neighbours can see. */
typedef struct TileChange {
    uint64_t top;
    uint64_t anywhere;
    uint64_t bottom;
} TileChange;

/* BAND_ROWS rows of a bit grid. The cells just outside them are read too. */
typedef struct KernelBand {
    const uint64_t *source;
    uint64_t *target;
    ptrdiff_t pitch; /* words from row to row */
    int32_t words;   /* a multiple of the kernel's lanes */
} KernelBand;

typedef struct Kernel {
    int32_t lanes;   /* 64-bit words in a vector */
    bool skips_rows; /* under CIRCUIT_GENERAL, where they cannot change */

    /* About the nanoseconds that a square takes. */
    double (*work_per_generation)(const Circuit *circuit);
    double table_work; /* and that a TREE_RUN takes for each table of a TreePlan */

    /* `seen`, unless NULL, gets the cells that were alive after any of the generations. Returns the share of
     * the rows that it worked out. Unless it skips rows, the square's top and bottom are joined. */
    double (*step_square)(const KernelPass *pass, KernelSquare *square, KernelSquare *seen);
    /* A bit for each row that has a cell. */
    uint64_t (*filled_rows)(const KernelSquare *square);

    /* The middle of nine tiles, given in reading order, with its rim; and back. */
    void (*read_tile)(const TileCells *const around[9], KernelSquare *square);
    TileChange (*write_tile)(const KernelSquare *square, TileCells *tile);

    /* Sixteen leaves, in reading order; and back, the middle four. */
    void (*read_block)(const Leaf *const around[16], KernelSquare *square);
    void (*write_block)(const KernelSquare *square, Leaf *middle);
    /* Or the middle of each quarter, where those are four blocks of their own. */
    void (*write_quarters)(const KernelSquare *square, Leaf *middles);

    /* One generation. */
    void (*step_band)(const Circuit *circuit, const KernelBand *band);
    /* Notes which of `words` of cells are alive, and which are not. `missed` may be NULL. */
    void (*trace_row)(const uint64_t *cells, uint64_t *seen, uint64_t *missed, int32_t words);

    /* One generation of at most a block of the plan's size. It rounds the area up to whole vectors and bands.
     */
    void (*step_counts)(const CountPlan *plan, const StateArea *block, void *sums);
    /* One generation of `count` consecutive states, rounded up to whole TREE_RUNs. They may go on from row to
     * row, so a narrow grid fills the vectors too. */
    void (*walk_tree)(const TreePlan *plan, const uint8_t *cells, ptrdiff_t pitch, uint8_t *next,
                      ptrdiff_t count);
} Kernel;

/* The kernels that this processor can run, counted from the widest; NULL after the last. */
const Kernel *kernel_available(size_t index);

/* The cells that are alive after every generation of the pass. It is several times as slow as the pass. */
void kernel_find_lasting(const Kernel *kernel, const KernelPass *pass, const KernelSquare *start,
                         KernelSquare *lasted);

extern const Kernel KERNEL_BASELINE;
#ifdef __x86_64__
extern const Kernel KERNEL_SSSE3;
extern const Kernel KERNEL_AVX2;
extern const Kernel KERNEL_AVX512;
extern const Kernel KERNEL_AVX512_VBMI;
#endif
