#include "core/life/analysis/census/census.h"

#include "core/life/analysis/census/bounded_ash.h"
#include "core/life/rule/bounds.h"
#include "core/life/rule/states.h"

#include <string.h>

enum { FIRST_RECORD = 240, LONGEST_RECORD = 15360, LONGEST_PICTURE_SIDE = 4096 };

static bool count_kinds(Census *census, Error *error) {
    const bool grows = census->outcome == CENSUS_GROWS;
    const ObjectTally *tally = grows ? &census->growth.output : &census->tally;
    if ((!grows && !ash_tally(&census->ash, 1, -1, &census->tally, error)) ||
        !(census->kinds = tally_ranking(tally, error))) {
        return false;
    }
    census->kind_count = tally->count;
    census->object_count = census->ash.objects.count;
    return true;
}

static bool take(NodeStore *store, const UniverseState *start, CensusLimits limits, const Host *host,
                 Census *census, Error *error) {
    const SettlerSetup setup = {.store = store,
                                .rule = start->rule,
                                .start = start->generation,
                                .limits = limits,
                                .first_record = FIRST_RECORD,
                                .longest_record = LONGEST_RECORD,
                                .host = host};
    *census = (Census){.start = start->generation,
                       .shapes = shapes_create(store, &start->rule, start->generation, host, error),
                       .grid = start->rule.topology};
    if (!census->shapes) {
        return false;
    }
    Settlement settlement = {0};
    Settler *settler = settler_create(&setup, census->shapes, error);
    const bool done = settler && settler_run(settler, start->tree, 0, &settlement, error);
    settler_free(settler);
    shapes_release_store(census->shapes);
    census->outcome = settlement.outcome;
    census->generation = start->generation + settlement.generation;
    census->growth = settlement.growth;
    census->ash = settlement.ash;
    return done && count_kinds(census, error);
}

/* Marks change nothing, unless they are walls. */
bool census_take(NodeStore *store, const UniverseState *start, CensusLimits limits, const Host *host,
                 Census *census, Error *error) {
    UniverseState plain = {TREE_EMPTY, rule_without_marks(&start->rule), start->generation};
    *census = (Census){0};
    if (!step_rule_check(&plain.rule, error) ||
        !(states_walls(store, start).root == NODE_EMPTY || FAIL(error, "a census cannot allow for walls")) ||
        !node_hold(store, start->tree.root, error)) {
        return false;
    }
    const bool done = tree_keep(store, &plain.tree, states_live_cells(store, start), error) &&
                      take(store, &plain, limits, host, census, error);
    node_release(store, plain.tree.root);
    node_release(store, start->tree.root);
    return done;
}

void census_free(Census *census) {
    free(census->kinds);
    tally_free(&census->growth.output);
    tally_free(&census->tally);
    ash_free(&census->ash);
    shapes_free(census->shapes);
    *census = (Census){0};
}

size_t census_object_kind(const Census *census, size_t object) {
    const char *code = ash_object_code(&census->ash, object);
    size_t kind = 0;
    while (kind < census->kind_count && strcmp(census->kinds[kind].code, code) != 0) {
        kind++;
    }
    return kind;
}

bool census_object_cells(const Census *census, size_t object, int64_t generation, LiveCells *cells,
                         Error *error) {
    if (!ash_object_cells(&census->ash, object, shapes_rule(census->shapes), generation - census->start, NULL,
                          cells, error)) {
        return false;
    }
    for (size_t i = 0; i < cells->count; i++) {
        cells->at[i] = bounded_ash_wrap(&census->grid, cells->at[i]);
    }
    live_cells_sort(cells);
    return true;
}

Box census_object_reach(const Census *census, size_t object, int64_t generation) {
    const Box reach = ash_object_reach(&census->ash, object, generation - census->start);
    const GridCell middle = box_middle(reach);
    const GridCell wrapped = bounded_ash_wrap(&census->grid, middle);
    return box_shifted(reach, wrapped.x - middle.x, wrapped.y - middle.y);
}

bool census_object_at(const Census *census, GridCell cell, int64_t generation, size_t *object, Error *error) {
    const Box near = box_grown(box_of_cell(cell.x, cell.y), 1);
    LiveCells cells = {0};
    bool done = true;
    *object = CENSUS_NO_OBJECT;
    for (size_t i = 0; done && i < census->object_count; i++) {
        const Box reach = census_object_reach(census, i, generation);
        const bool wraps =
            census->grid.kind == TOPOLOGY_TORUS && !box_contains(bounds_of(&census->grid), reach);
        if (!wraps && box_is_empty(box_overlap(reach, near))) {
            continue;
        }
        done = census_object_cells(census, i, generation, &cells, error);
        for (size_t j = 0; done && j < cells.count; j++) {
            if (grid_cell_equals(cells.at[j], cell) ||
                (*object == CENSUS_NO_OBJECT && box_contains_cell(near, cells.at[j]))) {
                *object = i;
            }
        }
    }
    live_cells_free(&cells);
    return done;
}

bool census_kind_picture(const Census *census, size_t kind, BitGrid *picture, Error *error) {
    const LiveCells *cells = &census->ash.objects.at[census->kinds[kind].first].shape->cells;
    const Box box = live_cells_box(cells);
    *picture = (BitGrid){0};
    return MAX(box_width(box), box_height(box)) > LONGEST_PICTURE_SIDE ||
           live_cells_draw(cells, picture, error);
}
