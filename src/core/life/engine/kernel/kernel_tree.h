/* One generation of a run of states, by a TreePlan. */
#pragma once

#include "core/life/engine/kernel/look_up.h"

/* The vectors of a run, which share the loading of each table. */
enum { WALKS = TREE_RUN / sizeof(Lanes) };

/* For each byte, `place` in the table numbered `which`. */
KERNEL_INLINE void look_up_tables(const uint8_t tables[][LOOK_UP_SIZE], int32_t count,
                                  const States which[WALKS], const States place[WALKS], States found[WALKS]) {
    UNROLLED for (size_t i = 0; i < WALKS; i++) {
        found[i] = (States)look_up_nibbles(tables[0], (Lanes)place[i]);
    }
    States number = {0};
    for (int32_t table = 1; table < count; table++) {
        number += 1;
        UNROLLED for (size_t i = 0; i < WALKS; i++) {
            const Lanes entry = look_up_nibbles(tables[table], (Lanes)place[i]);
            found[i] = (States)CHOOSE_BY_SIGN((Lanes)(which[i] == number), entry, (Lanes)found[i]);
        }
    }
}

KERNEL_INLINE void descend(const uint8_t tables[][LOOK_UP_SIZE], int32_t state_tables, int32_t entry_tables,
                           const uint8_t *cells, States nodes[WALKS]) {
    States which[WALKS];
    States place[WALKS];
    UNROLLED for (size_t i = 0; i < WALKS; i++) {
        const States states = (States)lanes_load(cells + i * sizeof(States));
        which[i] = states / LOOK_UP_SIZE;
        place[i] = states % LOOK_UP_SIZE;
    }
    States run_table[WALKS];
    States run_place[WALKS];
    look_up_tables(tables, state_tables, which, place, run_table);
    look_up_tables(tables + state_tables, state_tables, which, place, run_place);
    UNROLLED for (size_t i = 0; i < WALKS; i++) {
        which[i] = run_table[i] + (run_place[i] + nodes[i]) / LOOK_UP_SIZE;
        place[i] = (run_place[i] + nodes[i]) % LOOK_UP_SIZE;
    }
    look_up_tables(tables + 2 * state_tables, entry_tables, which, place, nodes);
}

KERNEL_INLINE void walk_run(const TreePlan *plan, int32_t state_tables, const uint8_t *cells, ptrdiff_t pitch,
                            uint8_t next[TREE_RUN]) {
    const uint8_t(*tables)[LOOK_UP_SIZE] = plan->tables;
    States nodes[WALKS] = {0};
    for (int32_t level = 0; level < plan->depth; level++) {
        descend(tables, state_tables, plan->entry_tables[level],
                cells + plan->inputs[level].y * pitch + plan->inputs[level].x, nodes);
        tables += 2 * state_tables + plan->entry_tables[level];
    }
    UNROLLED for (size_t i = 0; i < WALKS; i++) {
        lanes_store(next + i * sizeof(States), (Lanes)nodes[i]);
    }
}

/* Most rules have one table of states, and as a constant that spares two loops at each level. */
KERNEL_FUNCTION void walk_tree(const TreePlan *plan, const uint8_t *cells, ptrdiff_t pitch, uint8_t *next,
                               ptrdiff_t count) {
    for (ptrdiff_t first = 0; first < count; first += TREE_RUN) {
        if (plan->state_tables == 1) {
            walk_run(plan, 1, cells + first, pitch, next + first);
        } else {
            walk_run(plan, plan->state_tables, cells + first, pitch, next + first);
        }
    }
}
