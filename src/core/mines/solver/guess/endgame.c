#include "core/mines/solver/guess/endgame.h"

#include "core/base/random.h"
#include "core/grid/neighbours.h"

#include <stdlib.h>

enum {
    SEARCH_WORK = 2000000, /* layouts looked at, and steps taken to list them */
    NUMBER_BITS = 4,
    MEMOS_PER_LAYOUT = 8,
};

/* A bit for each of the endgame's cells. */
typedef uint64_t CellSet;

typedef struct Layout {
    CellSet mines;
    CellSet number_bits[NUMBER_BITS]; /* what each cell would show, in binary, less the mines known already */
    uint64_t key;                     /* random; their sum stands for a set of layouts */
} Layout;

/* The layouts that fit all that has been seen on some line of play. Beyond them is room for later lines. */
typedef struct Candidates {
    const Layout **items;
    int32_t count;
} Candidates;

typedef struct Memo {
    uint64_t key;
    int32_t wins;
    bool is_exact; /* or else only an upper bound */
} Memo;

typedef struct Search {
    const MineEndgame *endgame;
    SolverGrid *grid;
    CellSet neighbours[MINE_ENDGAME_MAX_CELLS];
    Random random;
    Layout *layouts;
    int32_t layout_count;
    const Layout **stack; /* the free room for candidates */
    Memo *memos;
    size_t memo_count;
    int64_t work;
} Search;

static void find_neighbours(Search *search) {
    const MineEndgame *endgame = search->endgame;
    for (int32_t i = 0; i < endgame->cell_count; i++) {
        for (CellMask rest = search->grid->cells[endgame->cells[i]].unknown; rest;) {
            const CellIndex neighbour = take_cell(search->grid, endgame->cells[i], &rest);
            for (int32_t j = 0; j < endgame->cell_count; j++) {
                search->neighbours[i] |= (CellSet)(endgame->cells[j] == neighbour) << j;
            }
        }
    }
}

static void add_layout(Search *search, CellSet mines) {
    Layout layout = {.mines = mines, .key = random_next(&search->random)};
    for (CellSet rest = mines; rest; rest &= rest - 1) {
        CellSet carry = search->neighbours[__builtin_ctzll(rest)];
        for (int32_t bit = 0; bit < NUMBER_BITS; bit++) {
            layout.number_bits[bit] ^= carry;
            carry &= ~layout.number_bits[bit];
        }
    }
    search->layouts[search->layout_count++] = layout;
}

static bool breaks_a_number(const SolverGrid *grid, CellIndex cell) {
    for (CellMask rest = mask_neighbours() & ~grid->cells[cell].unknown; rest;) {
        const SolverCell *neighbour = &grid->cells[take_cell(grid, cell, &rest)];
        if (neighbour->status == CELL_OPEN && number_is_broken(neighbour)) {
            return true;
        }
    }
    return false;
}

static void list_layouts(Search *search, int32_t index, CellSet mines, int32_t mines_left) {
    const MineEndgame *endgame = search->endgame;
    if (mines_left < 0 || mines_left > endgame->cell_count - index ||
        search->layout_count == endgame->layout_count || ++search->work > SEARCH_WORK) {
        return;
    }
    if (index == endgame->cell_count) {
        add_layout(search, mines);
        return;
    }
    const CellIndex cell = endgame->cells[index];
    for (int32_t is_mine = 0; is_mine <= 1; is_mine++) {
        solver_grid_decide(search->grid, cell, is_mine ? CELL_MINE : CELL_SAFE);
        if (!breaks_a_number(search->grid, cell)) {
            list_layouts(search, index + 1, mines | (CellSet)is_mine << index, mines_left - is_mine);
        }
        solver_grid_forget(search->grid, cell);
    }
}

typedef struct Summary {
    CellSet informative; /* can show more than one number; opening any other cell tells nothing */
    CellSet risky;
    uint64_t key;
} Summary;

static Summary summarize(Candidates candidates) {
    Summary found = {0};
    CellSet ones[NUMBER_BITS] = {0};
    CellSet zeros[NUMBER_BITS] = {0};
    for (int32_t i = 0; i < candidates.count; i++) {
        const Layout *layout = candidates.items[i];
        found.risky |= layout->mines;
        found.key += layout->key;
        for (int32_t bit = 0; bit < NUMBER_BITS; bit++) {
            ones[bit] |= layout->number_bits[bit] & ~layout->mines;
            zeros[bit] |= ~layout->number_bits[bit] & ~layout->mines;
        }
    }
    for (int32_t bit = 0; bit < NUMBER_BITS; bit++) {
        found.informative |= ones[bit] & zeros[bit];
    }
    return found;
}

enum { SHOWS_MINE = NEIGHBOURS_MOST + 1 };

static int32_t shown(const Layout *layout, int32_t cell) {
    int32_t number = 0;
    for (int32_t bit = 0; bit < NUMBER_BITS; bit++) {
        number |= (int32_t)(layout->number_bits[bit] >> cell & 1) << bit;
    }
    return layout->mines >> cell & 1 ? SHOWS_MINE : number;
}

/* Sorts the candidates onto the stack, by what they show in `cell`. */
static void split(Search *search, Candidates candidates, int32_t cell, Candidates outcomes[SHOWS_MINE + 1]) {
    int32_t counts[SHOWS_MINE + 1] = {0};
    for (int32_t i = 0; i < candidates.count; i++) {
        counts[shown(candidates.items[i], cell)]++;
    }
    for (int32_t number = 0; number <= SHOWS_MINE; number++) {
        outcomes[number] = (Candidates){.items = search->stack};
        search->stack += counts[number];
    }
    for (int32_t i = 0; i < candidates.count; i++) {
        Candidates *outcome = &outcomes[shown(candidates.items[i], cell)];
        outcome->items[outcome->count++] = candidates.items[i];
    }
    search->work += candidates.count;
}

/* The three searches below return how many candidates the best play wins, if that is more than `to_beat`.
 * Otherwise they return some number no greater than `to_beat`. */
static int32_t most_wins(Search *search, Candidates candidates, int32_t to_beat);

static int32_t wins_after(Search *search, Candidates candidates, int32_t cell, int32_t to_beat) {
    Candidates outcomes[SHOWS_MINE + 1];
    split(search, candidates, cell, outcomes);
    int32_t bound = candidates.count - outcomes[SHOWS_MINE].count;
    for (int32_t number = 0; number < SHOWS_MINE && bound > to_beat; number++) {
        bound -= outcomes[number].count;
        bound += most_wins(search, outcomes[number], to_beat - bound);
    }
    search->stack -= candidates.count;
    return bound;
}

static int32_t safest_of(CellSet cells, const int32_t deaths[]) {
    int32_t safest = __builtin_ctzll(cells);
    for (; cells; cells &= cells - 1) {
        const int32_t cell = __builtin_ctzll(cells);
        safest = deaths[cell] < deaths[safest] ? cell : safest;
    }
    return safest;
}

/* Tries the safest cells first: no cell wins more layouts than it survives. */
static int32_t wins_by_guessing(Search *search, Candidates candidates, CellSet cells, int32_t to_beat,
                                int32_t *best_cell) {
    int32_t deaths[MINE_ENDGAME_MAX_CELLS] = {0};
    for (int32_t i = 0; i < candidates.count; i++) {
        for (CellSet rest = candidates.items[i]->mines & cells; rest; rest &= rest - 1) {
            deaths[__builtin_ctzll(rest)]++;
        }
    }
    while (cells && search->work <= SEARCH_WORK) {
        const int32_t cell = safest_of(cells, deaths);
        if (candidates.count - deaths[cell] <= to_beat) {
            break;
        }
        const int32_t wins = wins_after(search, candidates, cell, to_beat);
        if (wins > to_beat) {
            to_beat = wins;
            *best_cell = cell;
        }
        cells ^= (CellSet)1 << cell;
    }
    return to_beat;
}

static int32_t most_wins(Search *search, Candidates candidates, int32_t to_beat) {
    if (candidates.count <= 1 || candidates.count <= to_beat) {
        return candidates.count;
    }
    const Summary found = summarize(candidates);
    if (!found.informative) {
        return 1;
    }
    Memo *memo = &search->memos[found.key % search->memo_count];
    if (memo->key == found.key && (memo->is_exact || memo->wins <= to_beat)) {
        return memo->wins;
    }
    const CellSet free_cells = found.informative & ~found.risky;
    int32_t cell = 0;
    const int32_t wins = free_cells ? wins_after(search, candidates, __builtin_ctzll(free_cells), to_beat)
                                    : wins_by_guessing(search, candidates, found.informative, to_beat, &cell);
    *memo = (Memo){found.key, MAX(wins, to_beat), wins > to_beat};
    return wins;
}

static bool run(Search *search, CellIndex *best, double *win_chance) {
    const MineEndgame *endgame = search->endgame;
    find_neighbours(search);
    list_layouts(search, 0, 0, endgame->mines);
    const Candidates all = {search->stack, search->layout_count};
    for (int32_t i = 0; i < all.count; i++) {
        *search->stack++ = &search->layouts[i];
    }
    const Summary found = summarize(all);
    int32_t cell = 0;
    const int32_t wins =
        wins_by_guessing(search, all, found.informative ? found.informative : found.risky, 0, &cell);
    *best = endgame->cells[cell];
    *win_chance = (double)wins / endgame->layout_count;
    return search->work <= SEARCH_WORK;
}

bool mine_endgame_solve(const MineEndgame *endgame, SolverGrid *grid, CellIndex *best, double *win_chance) {
    const size_t count = (size_t)endgame->layout_count;
    /* A line of play opens each cell at most once. */
    const Layout **stack = malloc(count * (size_t)(endgame->cell_count + 1) * sizeof *stack);
    Search search = {
        .endgame = endgame,
        .grid = grid,
        .random = random_seeded(0),
        .layouts = malloc(count * sizeof *search.layouts),
        .stack = stack,
        .memos = calloc(count * MEMOS_PER_LAYOUT, sizeof *search.memos),
        .memo_count = count * MEMOS_PER_LAYOUT,
    };
    grid->failed |= !stack || !search.layouts || !search.memos;
    const bool solved = !grid->failed && run(&search, best, win_chance);
    free(stack);
    free(search.layouts);
    free(search.memos);
    return solved;
}
