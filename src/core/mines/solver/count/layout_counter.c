#include "core/mines/solver/count/layout_counter.h"

/* Components are joined in pairs, and pairs of pairs, so that most products are of short histograms. */
struct ProductNode {
    MineHistogram layouts;
    const MineSweep *sweep; /* of a leaf; none if there are no components at all */
    ProductNode *halves;    /* of any other node */
};

LayoutCounter layout_counter_create(SolverGrid *grid) {
    BigCount *factorials = GRID_TABLE(grid, BigCount);
    for (size_t i = 0; factorials && i <= mine_size_cells(grid->size); i++) {
        factorials[i] = i == 0 ? big_of(1) : big_product(factorials[i - 1], big_of((double)i));
    }
    return (LayoutCounter){.frontier = mine_frontier_create(grid), .factorials = factorials};
}

bool layout_counter_finish(LayoutCounter *counter) {
    const bool failed = counter->arena.failed || counter->scratch.failed;
    mine_arena_free(&counter->arena);
    mine_arena_free(&counter->scratch);
    return !failed;
}

static CountResult begin(LayoutCounter *counter, MineScope scope, int32_t most_components) {
    mine_frontier_restart(&counter->frontier);
    mine_arena_empty(&counter->arena);
    counter->scope = scope;
    counter->sweeps = ARENA_TAKE(&counter->arena, MineSweep, most_components);
    counter->sweep_count = 0;
    counter->clue_count = 0;
    counter->interior_size = counter->frontier.grid->unknown_count;
    counter->broken = NO_CELL;
    return counter->sweeps ? COUNT_DONE : COUNT_TOO_COMPLEX;
}

static CountResult blame(LayoutCounter *counter, CellIndex number) {
    counter->broken = number;
    return COUNT_NO_LAYOUT;
}

static void add_sweep(LayoutCounter *counter, const MineSweep *sweep) {
    counter->sweeps[counter->sweep_count++] = *sweep;
    counter->clue_count += sweep->component.clue_count;
    counter->interior_size -= sweep->component.cell_count;
}

/* Sweeps the component around a chosen number, unless that has been done. */
static CountResult include(LayoutCounter *counter, CellIndex number) {
    const SolverCell *cell = &counter->frontier.grid->cells[number];
    if (mine_frontier_has_gathered(&counter->frontier, number) || (!cell->unknown && cell->need == 0)) {
        return COUNT_DONE;
    }
    const MineComponent component = mine_frontier_gather(&counter->frontier, number);
    for (int32_t i = 0; i < component.clue_count; i++) {
        if (number_is_broken(&counter->frontier.grid->cells[component.clues[i].index])) {
            return blame(counter, component.clues[i].index);
        }
    }
    MineSweep sweep;
    if (!mine_sweep_count(&component, &counter->arena, &counter->scratch, &sweep)) {
        return COUNT_TOO_COMPLEX;
    }
    add_sweep(counter, &sweep);
    return sweep.layouts.length > 0 ? COUNT_DONE : blame(counter, number);
}

static bool multiply(LayoutCounter *counter, MineHistogram left, MineHistogram right,
                     MineHistogram *product) {
    const int32_t length = left.length + right.length - 1;
    *product =
        (MineHistogram){left.least + right.least, length, ARENA_TAKE(&counter->arena, BigCount, length)};
    for (int32_t i = 0; product->ways && i < left.length; i++) {
        for (int32_t j = 0; j < right.length; j++) {
            big_add_product(&product->ways[i + j], left.ways[i], right.ways[j]);
        }
    }
    counter->work += (int64_t)left.length * right.length;
    return product->ways != NULL;
}

static bool join(LayoutCounter *counter, const MineSweep sweeps[], int32_t count, ProductNode *node) {
    if (count == 0) {
        /* There is one way to fill no cells; the factorial of 0 serves as that 1. */
        node->layouts = (MineHistogram){0, 1, counter->factorials};
        return true;
    }
    if (count == 1) {
        *node = (ProductNode){.layouts = sweeps->layouts, .sweep = sweeps};
        return true;
    }
    ProductNode *halves = node->halves = ARENA_TAKE(&counter->arena, ProductNode, 2);
    return halves && join(counter, sweeps, count / 2, &halves[0]) &&
           join(counter, sweeps + count / 2, count - count / 2, &halves[1]) &&
           multiply(counter, halves[0].layouts, halves[1].layouts, &node->layouts);
}

/* The ways to fill the interior when the components hold `mines`. */
static BigCount interior_ways(const LayoutCounter *counter, int32_t mines) {
    const int32_t inside = counter->frontier.grid->mines_left - mines;
    if (counter->scope == MINE_SCOPE_NUMBERS) {
        return big_of(1);
    }
    if (inside < 0 || inside > counter->interior_size) {
        return big_of(0);
    }
    const BigCount *factorials = counter->factorials;
    return big_quotient(factorials[counter->interior_size],
                        big_product(factorials[inside], factorials[counter->interior_size - inside]));
}

static CountResult add_up(LayoutCounter *counter) {
    counter->root = ARENA_TAKE(&counter->arena, ProductNode, 1);
    if (!counter->root || !join(counter, counter->sweeps, counter->sweep_count, counter->root)) {
        return COUNT_TOO_COMPLEX;
    }
    const MineHistogram layouts = counter->root->layouts;
    counter->least_mines = layouts.least;
    counter->most_mines = layouts.least + layouts.length - 1;
    counter->total = big_of(0);
    for (int32_t i = 0; i < layouts.length; i++) {
        big_add_product(&counter->total, layouts.ways[i], interior_ways(counter, layouts.least + i));
    }
    return big_is_zero(counter->total) ? COUNT_NO_LAYOUT : COUNT_DONE;
}

static CountResult finish(LayoutCounter *counter, CountResult so_far) {
    const CountResult count = so_far == COUNT_DONE ? add_up(counter) : so_far;
    counter->work += (int64_t)counter->arena.taken;
    return count;
}

CountResult layout_counter_count(LayoutCounter *counter, CellIndexList numbers, MineScope scope) {
    CountResult count = begin(counter, scope, numbers.count);
    for (int32_t i = 0; i < numbers.count; i++) {
        mine_frontier_choose(&counter->frontier, numbers.items[i]);
    }
    for (int32_t i = 0; i < numbers.count && count == COUNT_DONE; i++) {
        count = include(counter, numbers.items[i]);
    }
    return finish(counter, count);
}

static bool is_untouched(const LayoutCounter *counter, const MineComponent *component) {
    for (const MineClue *clue = component->clues; clue < component->clues + component->clue_count; clue++) {
        const SolverCell *cell = &counter->frontier.grid->cells[clue->index];
        if (cell->unknown != clue->unknown || mine_frontier_has_gathered(&counter->frontier, clue->index)) {
            return false;
        }
    }
    return true;
}

static CountResult include_again(LayoutCounter *counter, const MineSweep *sweep) {
    CountResult count = COUNT_DONE;
    if (is_untouched(counter, &sweep->component)) {
        add_sweep(counter, sweep);
        return count;
    }
    for (int32_t i = 0; i < sweep->component.clue_count && count == COUNT_DONE; i++) {
        count = include(counter, sweep->component.clues[i].index);
    }
    return count;
}

CountResult layout_counter_recount(LayoutCounter *counter, const LayoutCounter *base, CellIndex opened) {
    CountResult count = begin(counter, base->scope, base->clue_count + 1);
    for (const MineSweep *sweep = base->sweeps; sweep < base->sweeps + base->sweep_count; sweep++) {
        for (int32_t i = 0; i < sweep->component.clue_count; i++) {
            mine_frontier_choose(&counter->frontier, sweep->component.clues[i].index);
        }
    }
    if (opened != NO_CELL && count == COUNT_DONE) {
        mine_frontier_choose(&counter->frontier, opened);
        count = include(counter, opened);
    }
    for (int32_t i = 0; i < base->sweep_count && count == COUNT_DONE; i++) {
        count = include_again(counter, &base->sweeps[i]);
    }
    return finish(counter, count);
}

/* `weights` are the ways to complete the board outside `node`, for each number of mines inside it. */
static bool distribute_weights(LayoutCounter *counter, const ProductNode *node, const BigCount weights[]) {
    if (node->sweep) {
        GroupOdds *odds = &counter->odds[counter->odds_count];
        counter->odds_count += node->sweep->component.group_count;
        return mine_sweep_find_odds(node->sweep, weights, &counter->scratch, odds);
    }
    for (int32_t half = 0; node->halves && half < 2; half++) {
        const MineHistogram own = node->halves[half].layouts;
        const MineHistogram other = node->halves[1 - half].layouts;
        BigCount *own_weights = ARENA_TAKE(&counter->arena, BigCount, own.length);
        for (int32_t i = 0; own_weights && i < own.length; i++) {
            for (int32_t j = 0; j < other.length; j++) {
                big_add_product(&own_weights[i], other.ways[j], weights[i + j]);
            }
        }
        if (!own_weights || !distribute_weights(counter, &node->halves[half], own_weights)) {
            return false;
        }
    }
    return true;
}

static void weigh_interior(LayoutCounter *counter, const BigCount weights[]) {
    const MineHistogram layouts = counter->root->layouts;
    counter->interior = (GroupOdds){0};
    for (int32_t i = 0; counter->scope == MINE_SCOPE_NUMBERS_AND_COUNT && i < layouts.length; i++) {
        const int32_t inside = counter->frontier.grid->mines_left - layouts.least - i;
        const BigCount ways = big_product(layouts.ways[i], weights[i]);
        if (!big_is_zero(ways)) {
            big_add_product(&counter->interior.mined, ways, big_of(inside));
            big_add_product(&counter->interior.clear, ways, big_of(counter->interior_size - inside));
        }
    }
}

bool layout_counter_find_odds(LayoutCounter *counter) {
    int32_t group_count = 0;
    for (int32_t i = 0; i < counter->sweep_count; i++) {
        group_count += counter->sweeps[i].component.group_count;
    }
    const MineHistogram layouts = counter->root->layouts;
    BigCount *weights = ARENA_TAKE(&counter->arena, BigCount, layouts.length);
    counter->odds = ARENA_TAKE(&counter->arena, GroupOdds, group_count);
    counter->odds_count = 0;
    if (!weights || !counter->odds) {
        return false;
    }
    for (int32_t i = 0; i < layouts.length; i++) {
        weights[i] = interior_ways(counter, layouts.least + i);
    }
    weigh_interior(counter, weights);
    return distribute_weights(counter, counter->root, weights);
}
