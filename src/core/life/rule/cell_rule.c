#include "core/life/rule/cell_rule.h"

#include "core/life/rule/marks.h"

/* Shifted and added, the kinds of nine cells make two arrangements side by side. */
enum { KIND_ALIVE = 1, KIND_SWAYS = RULE_ARRANGEMENTS };

void cell_rule_prepare(CellRule *cells, const Rule *rule) {
    *cells = (CellRule){.tree = rule->file ? &rule->file->tree : NULL,
                        .neighbourhood = rule->neighbourhood,
                        .tables = {rule_table_at(rule, 0), rule_table_at(rule, 1)}};
    const bool has_marks = rule_has_marks(rule);
    for (int32_t i = 0; i < rule->states; i++) {
        const uint8_t state = (uint8_t)i;
        cells->kinds[state] = (uint16_t)((rule_state_is_alive(rule, state) ? KIND_ALIVE : 0) |
                                         (has_marks && state >= MARK_WALL ? KIND_SWAYS : 0));
        for (int32_t lives = 0; lives < 2; lives++) {
            cells->next[lives][state] =
                has_marks ? marks_next(state, lives, 0) : rule_next_fading(rule, state, lives);
        }
    }
}

/* `depth` is a constant wherever this is inlined, so the walk unrolls, and the walks of many cells overlap.
 */
__attribute__((always_inline)) static inline void walk_tree(const DecisionTree *tree, int32_t depth,
                                                            StateArea area) {
    const uint32_t *entries = tree->entries;
    const uint32_t root = tree->root;
    ptrdiff_t offsets[MOST_INPUTS];
    for (int32_t i = 0; i < depth; i++) {
        offsets[i] = tree->inputs[i].y * area.source_pitch + tree->inputs[i].x;
    }
    for (ptrdiff_t y = 0; y < area.height; y++) {
        const uint8_t *cell = area.source + y * area.source_pitch;
        uint8_t *row = area.target + y * area.target_pitch;
        for (ptrdiff_t x = 0; x < area.width; x++, cell++) {
            size_t at = root;
#pragma GCC unroll 9
            for (int32_t i = 0; i < depth; i++) {
                at = entries[at + cell[offsets[i]]];
            }
            row[x] = (uint8_t)at;
        }
    }
}

static uint32_t states_around(const uint8_t *cell, ptrdiff_t pitch, Neighbourhood neighbourhood) {
    uint32_t states = 0;
    for (int32_t bit = 0; bit < 9; bit++) {
        states |= (neighbourhood >> bit & 1U) << cell[(1 - bit / 3) * pitch + 1 - bit % 3];
    }
    return states;
}

static inline uint32_t slide(const CellRule *cells, uint32_t kinds, const uint8_t *cell, ptrdiff_t pitch) {
    return (kinds << 1 & 0666666) | (uint32_t)cells->kinds[cell[-pitch]] << 6 |
           (uint32_t)cells->kinds[*cell] << 3 | cells->kinds[cell[pitch]];
}

static void step_by_table(const CellRule *cells, const RuleTable *table, StateArea area) {
    const ptrdiff_t pitch = area.source_pitch;
    for (ptrdiff_t y = 0; y < area.height; y++) {
        const uint8_t *cell = area.source + y * pitch;
        uint8_t *row = area.target + y * area.target_pitch;
        uint32_t kinds = slide(cells, slide(cells, 0, cell - 1, pitch), cell, pitch);
        for (ptrdiff_t x = 0; x < area.width; x++, cell++) {
            kinds = slide(cells, kinds, cell + 1, pitch);
            const bool lives = rule_table_get(table, kinds % RULE_ARRANGEMENTS);
            row[x] = kinds < KIND_SWAYS
                         ? cells->next[lives][*cell]
                         : marks_next(*cell, lives, states_around(cell, pitch, cells->neighbourhood));
        }
    }
}

void cell_rule_step(const CellRule *cells, int64_t generation, const StateArea *area) {
    switch (cells->tree ? cells->tree->depth : 0) {
    case 3: walk_tree(cells->tree, 3, *area); break;
    case 5: walk_tree(cells->tree, 5, *area); break;
    case 7: walk_tree(cells->tree, 7, *area); break;
    case 9: walk_tree(cells->tree, 9, *area); break;
    default: step_by_table(cells, &cells->tables[generation % 2], *area); break;
    }
}
