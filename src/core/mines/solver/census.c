#include "core/mines/solver/census.h"

#include <stdlib.h>

/* Parts are joined in pairs, and pairs of pairs, so that most products are of short spreads. */
struct MineBranch {
    MineSpread layouts;
    const MineSweep *sweep; /* of a leaf; none if there are no parts at all */
    MineBranch *halves;     /* of any other branch */
};

bool mine_census_create(MineCensus *census, const MineSheet *sheet) {
    const size_t cells = mine_size_cells(sheet->size);
    *census = (MineCensus){.factorials = malloc((cells + 1) * sizeof *census->factorials)};
    if (!census->factorials) {
        return false;
    }
    census->factorials[0] = tally_of(1);
    for (size_t i = 1; i <= cells; i++) {
        census->factorials[i] = tally_product(census->factorials[i - 1], tally_of((double)i));
    }
    return mine_frontier_create(&census->frontier, sheet);
}

void mine_census_free(MineCensus *census) {
    mine_frontier_free(&census->frontier);
    mine_arena_free(&census->arena);
    mine_arena_free(&census->scratch);
    free(census->factorials);
    *census = (MineCensus){0};
}

bool mine_census_failed(const MineCensus *census) {
    return census->arena.failed || census->scratch.failed;
}

static MineCount begin(MineCensus *census, MineScope scope, int32_t most_parts) {
    mine_frontier_restart(&census->frontier);
    mine_arena_empty(&census->arena);
    census->scope = scope;
    census->sweeps = ARENA_TAKE(&census->arena, MineSweep, most_parts);
    census->sweep_count = 0;
    census->interior_size = census->frontier.sheet->unknown_count;
    census->broken = SPOT_NONE;
    return census->sweeps ? MINE_COUNT_DONE : MINE_COUNT_TOO_TANGLED;
}

static MineCount blame(MineCensus *census, Spot number) {
    census->broken = number;
    return MINE_COUNT_NO_LAYOUT;
}

static void add_sweep(MineCensus *census, const MineSweep *sweep) {
    census->sweeps[census->sweep_count++] = *sweep;
    census->interior_size -= sweep->part.cell_count;
}

/* Sweeps the part around a chosen number, unless that has been done. */
static MineCount include(MineCensus *census, Spot number) {
    const Square *square = &census->frontier.sheet->squares[number];
    if (mine_frontier_has_gathered(&census->frontier, number) || (!square->unknown && square->need == 0)) {
        return MINE_COUNT_DONE;
    }
    const MinePart part = mine_frontier_gather(&census->frontier, number);
    for (int32_t i = 0; i < part.clue_count; i++) {
        if (square_is_broken(&census->frontier.sheet->squares[part.clues[i].spot])) {
            return blame(census, part.clues[i].spot);
        }
    }
    MineSweep sweep;
    if (!mine_sweep_count(&part, &census->arena, &census->scratch, &sweep)) {
        return MINE_COUNT_TOO_TANGLED;
    }
    add_sweep(census, &sweep);
    return sweep.layouts.length > 0 ? MINE_COUNT_DONE : blame(census, number);
}

static bool multiply(MineCensus *census, MineSpread left, MineSpread right, MineSpread *product) {
    const int32_t length = left.length + right.length - 1;
    *product = (MineSpread){left.least + right.least, length, ARENA_TAKE(&census->arena, Tally, length)};
    for (int32_t i = 0; product->ways && i < left.length; i++) {
        for (int32_t j = 0; j < right.length; j++) {
            tally_add_product(&product->ways[i + j], left.ways[i], right.ways[j]);
        }
    }
    census->work += (int64_t)left.length * right.length;
    return product->ways != NULL;
}

static bool join(MineCensus *census, const MineSweep sweeps[], int32_t count, MineBranch *branch) {
    if (count == 0) {
        /* There is one way to fill no cells, and the factorial of 0 says so. */
        branch->layouts = (MineSpread){0, 1, census->factorials};
        return true;
    }
    if (count == 1) {
        *branch = (MineBranch){.layouts = sweeps->layouts, .sweep = sweeps};
        return true;
    }
    MineBranch *halves = branch->halves = ARENA_TAKE(&census->arena, MineBranch, 2);
    return halves && join(census, sweeps, count / 2, &halves[0]) &&
           join(census, sweeps + count / 2, count - count / 2, &halves[1]) &&
           multiply(census, halves[0].layouts, halves[1].layouts, &branch->layouts);
}

/* The ways to fill the interior when the parts hold `mines`. */
static Tally interior_ways(const MineCensus *census, int32_t mines) {
    const int32_t inside = census->frontier.sheet->mines_left - mines;
    if (census->scope == MINE_SCOPE_NUMBERS) {
        return tally_of(1);
    }
    if (inside < 0 || inside > census->interior_size) {
        return tally_of(0);
    }
    const Tally *factorials = census->factorials;
    return tally_quotient(factorials[census->interior_size],
                          tally_product(factorials[inside], factorials[census->interior_size - inside]));
}

static MineCount add_up(MineCensus *census) {
    census->root = ARENA_TAKE(&census->arena, MineBranch, 1);
    if (!census->root || !join(census, census->sweeps, census->sweep_count, census->root)) {
        return MINE_COUNT_TOO_TANGLED;
    }
    const MineSpread layouts = census->root->layouts;
    census->least_mines = layouts.least;
    census->most_mines = layouts.least + layouts.length - 1;
    census->total = tally_of(0);
    for (int32_t i = 0; i < layouts.length; i++) {
        tally_add_product(&census->total, layouts.ways[i], interior_ways(census, layouts.least + i));
    }
    return tally_is_zero(census->total) ? MINE_COUNT_NO_LAYOUT : MINE_COUNT_DONE;
}

static MineCount finish(MineCensus *census, MineCount so_far) {
    const MineCount count = so_far == MINE_COUNT_DONE ? add_up(census) : so_far;
    census->work += (int64_t)census->arena.taken;
    return count;
}

MineCount mine_census_take(MineCensus *census, SpotList numbers, MineScope scope) {
    MineCount count = begin(census, scope, numbers.count);
    for (int32_t i = 0; i < numbers.count; i++) {
        mine_frontier_choose(&census->frontier, numbers.items[i]);
    }
    for (int32_t i = 0; i < numbers.count && count == MINE_COUNT_DONE; i++) {
        count = include(census, numbers.items[i]);
    }
    return finish(census, count);
}

static bool is_untouched(const MineCensus *census, const MinePart *part) {
    for (const MineClue *clue = part->clues; clue < part->clues + part->clue_count; clue++) {
        const Square *square = &census->frontier.sheet->squares[clue->spot];
        if (square->unknown != clue->unknown || mine_frontier_has_gathered(&census->frontier, clue->spot)) {
            return false;
        }
    }
    return true;
}

static MineCount include_again(MineCensus *census, const MineSweep *sweep) {
    MineCount count = MINE_COUNT_DONE;
    if (is_untouched(census, &sweep->part)) {
        add_sweep(census, sweep);
        return count;
    }
    for (int32_t i = 0; i < sweep->part.clue_count && count == MINE_COUNT_DONE; i++) {
        count = include(census, sweep->part.clues[i].spot);
    }
    return count;
}

MineCount mine_census_revise(MineCensus *census, const MineCensus *base, Spot opened) {
    MineCount count = begin(census, base->scope, base->frontier.clue_count + 1);
    for (int32_t i = 0; i < base->frontier.clue_count; i++) {
        mine_frontier_choose(&census->frontier, base->frontier.clues[i].spot);
    }
    if (opened != SPOT_NONE && count == MINE_COUNT_DONE) {
        mine_frontier_choose(&census->frontier, opened);
        count = include(census, opened);
    }
    for (int32_t i = 0; i < base->sweep_count && count == MINE_COUNT_DONE; i++) {
        count = include_again(census, &base->sweeps[i]);
    }
    return finish(census, count);
}

/* `weights` are the ways to complete the board outside `branch`, for each number of mines inside it. */
static bool hand_down(MineCensus *census, const MineBranch *branch, const Tally weights[]) {
    if (branch->sweep) {
        MineShare *shares = &census->shares[census->share_count];
        census->share_count += branch->sweep->part.group_count;
        return mine_sweep_weigh(branch->sweep, weights, &census->scratch, shares);
    }
    for (int32_t half = 0; branch->halves && half < 2; half++) {
        const MineSpread own = branch->halves[half].layouts;
        const MineSpread other = branch->halves[1 - half].layouts;
        Tally *own_weights = ARENA_TAKE(&census->arena, Tally, own.length);
        for (int32_t i = 0; own_weights && i < own.length; i++) {
            for (int32_t j = 0; j < other.length; j++) {
                tally_add_product(&own_weights[i], other.ways[j], weights[i + j]);
            }
        }
        if (!own_weights || !hand_down(census, &branch->halves[half], own_weights)) {
            return false;
        }
    }
    return true;
}

static void weigh_interior(MineCensus *census, const Tally weights[]) {
    const MineSpread layouts = census->root->layouts;
    census->interior = (MineShare){0};
    for (int32_t i = 0; census->scope == MINE_SCOPE_NUMBERS_AND_COUNT && i < layouts.length; i++) {
        const int32_t inside = census->frontier.sheet->mines_left - layouts.least - i;
        const Tally ways = tally_product(layouts.ways[i], weights[i]);
        if (!tally_is_zero(ways)) {
            tally_add_product(&census->interior.mined, ways, tally_of(inside));
            tally_add_product(&census->interior.clear, ways, tally_of(census->interior_size - inside));
        }
    }
}

bool mine_census_weigh(MineCensus *census) {
    int32_t group_count = 0;
    for (int32_t i = 0; i < census->sweep_count; i++) {
        group_count += census->sweeps[i].part.group_count;
    }
    const MineSpread layouts = census->root->layouts;
    Tally *weights = ARENA_TAKE(&census->arena, Tally, layouts.length);
    census->shares = ARENA_TAKE(&census->arena, MineShare, group_count);
    census->share_count = 0;
    if (!weights || !census->shares) {
        return false;
    }
    for (int32_t i = 0; i < layouts.length; i++) {
        weights[i] = interior_ways(census, layouts.least + i);
    }
    weigh_interior(census, weights);
    return hand_down(census, census->root, weights);
}
