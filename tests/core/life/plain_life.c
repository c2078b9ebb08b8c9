#include "core/life/plain_life.h"

#include "core/life/engine/kernel/kernel.h"
#include "platform/parallel.h"

static bool cell_at(const PlainLife *life, int64_t x, int64_t y) {
    if (!topology_resolve(&life->rule.topology, &x, &y)) {
        return false;
    }
    const Cell cell = {(int32_t)(x - life->left), (int32_t)(y - life->top)};
    return bit_grid_contains(&life->cells, cell.x, cell.y) && bit_grid_get(&life->cells, cell.x, cell.y);
}

/* The three cells from (x, y - 1) down, as the right-hand column of an arrangement. */
static uint32_t column_at(const PlainLife *life, int64_t x, int64_t y) {
    return cell_at(life, x, y - 1) << 6 | cell_at(life, x, y) << 3 | cell_at(life, x, y + 1);
}

static void step(PlainLife *life) {
    const int32_t grow_x = life->rule.topology.width == 0;
    const int32_t grow_y = life->rule.topology.height == 0;
    const RuleTable table = rule_table_at(&life->rule, life->generation);
    PlainLife next = {life->rule, life->generation + 1, life->left - grow_x, life->top - grow_y};
    Error error;
    assert_true(bit_grid_create(&next.cells, life->cells.width + 2 * grow_x, life->cells.height + 2 * grow_y,
                                &error));
    for (int32_t y = 0; y < next.cells.height; y++) {
        uint32_t arrangement = 0;
        for (int32_t x = -2; x < next.cells.width; x++) {
            arrangement = (arrangement << 1 & 0666) | column_at(life, next.left + x + 1, next.top + y);
            if (x >= 0) {
                bit_grid_set(&next.cells, x, y, rule_table_get(&table, arrangement));
            }
        }
    }
    bit_grid_free(&life->cells);
    *life = next;
}

void plain_life_advance(PlainLife *life, int64_t generations) {
    for (int64_t i = 0; i < generations; i++) {
        step(life);
    }
}

UniverseState plain_life_state(const PlainLife *life, NodeStore *store) {
    return (UniverseState){tree_from_grid(store, &life->cells, life->left, life->top), life->rule,
                           life->generation};
}

Rule plain_life_random_rule(Random *random) {
    const Neighbourhood neighbourhoods[] = {NEIGHBOURHOOD_MOORE, NEIGHBOURHOOD_MOORE, NEIGHBOURHOOD_HEXAGONAL,
                                            NEIGHBOURHOOD_VON_NEUMANN};
    const uint64_t kind = random_below(random, COUNT_OF(neighbourhoods) + 3);
    Rule rule = rule_conway();
    if (kind < COUNT_OF(neighbourhoods)) {
        return rule_from_counts(random_below(random, 512), random_below(random, 512), neighbourhoods[kind]);
    }
    for (size_t i = 0; kind == COUNT_OF(neighbourhoods) && i < COUNT_OF(rule.table.bits); i++) {
        rule.table.bits[i] = random_next(random);
    }
    return rule;
}

Rule plain_life_rule(const char *text) {
    Rule rule;
    Error error;
    assert_done(rule_parse(span_of(text), &rule, &error), &error);
    return rule;
}

Tree plain_life_tree(NodeStore *store, const char *rows, int64_t left, int64_t top) {
    BitGrid grid;
    Error error;
    assert_true(bit_grid_create(&grid, (int32_t)strlen(rows), (int32_t)strlen(rows), &error));
    Cell cell = {0, 0};
    Box used = {0};
    for (const char *next = rows; *next; next++) {
        if (*next == 'o') {
            bit_grid_set(&grid, cell.x, cell.y, true);
            used = (Box){0, 0, MAX(used.right, cell.x), cell.y};
        }
        cell = *next == '$' ? (Cell){0, cell.y + 1} : (Cell){cell.x + 1, cell.y};
    }
    grid.width = (int32_t)used.right + 1;
    grid.height = (int32_t)used.bottom + 1;
    const Tree tree = tree_from_grid(store, &grid, left, top);
    bit_grid_free(&grid);
    return tree;
}

Host plain_life_host(uint64_t seed) {
    static const int32_t THREADS[] = {1, 2, 7};
    return (Host){.threads = THREADS[seed % COUNT_OF(THREADS)], .grain = 1, .parallel_for = parallel_for};
}

static double vast_work(const Circuit *circuit) {
    (void)circuit;
    return 1e9;
}

const Kernel *plain_life_kernel(size_t index) {
    return index == 0 ? &KERNEL_PORTABLE_4 : index == 1 ? &KERNEL_PORTABLE_8 : kernel_available(index - 2);
}

size_t plain_life_kernel_count(void) {
    size_t count = 0;
    while (plain_life_kernel(count)) {
        count++;
    }
    return count;
}

Kernel plain_life_slow_kernel(const Kernel *kernel) {
    Kernel slow = *kernel;
    slow.work_per_generation = vast_work;
    return slow;
}
