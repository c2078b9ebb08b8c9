#include "core/life/rule/rule.h"

#include "core/life/rule/rule_file.h"

#include <string.h>

enum { EVERY_CELL = RULE_ARRANGEMENTS - 1 };

static uint32_t count_bit(uint32_t arrangement, Neighbourhood neighbourhood) {
    return 1U << __builtin_popcount(arrangement & (uint32_t)neighbourhood);
}

uint32_t rule_turn_arrangement(uint32_t cells, Orientation orientation) {
    uint32_t turned = 0;
    for (int32_t bit = 0; bit < 9; bit++) {
        const Cell cell = orientation_map(orientation, (Cell){bit % 3, bit / 3}, 3, 3);
        turned |= (cells >> bit & 1) << (cell.y * 3 + cell.x);
    }
    return turned;
}

Rule rule_conway(void) {
    return rule_from_counts(1U << 3, 1U << 2 | 1U << 3, NEIGHBOURHOOD_MOORE);
}

Rule rule_from_counts(uint32_t birth, uint32_t survival, Neighbourhood neighbourhood) {
    Rule rule = {.neighbourhood = neighbourhood, .states = 2, .range = 1};
    for (uint32_t cells = 0; cells < RULE_ARRANGEMENTS; cells++) {
        if ((cells & RULE_CENTRE ? survival : birth) & count_bit(cells, neighbourhood)) {
            rule_table_set(&rule.table, cells);
        }
    }
    return rule;
}

bool rule_table_counts(const RuleTable *table, Neighbourhood neighbourhood, uint32_t *birth,
                       uint32_t *survival) {
    *birth = 0;
    *survival = 0;
    for (uint32_t cells = 0; cells < RULE_ARRANGEMENTS; cells++) {
        if (rule_table_get(table, cells)) {
            *(cells & RULE_CENTRE ? survival : birth) |= count_bit(cells, neighbourhood);
        }
    }
    const Rule counted = rule_from_counts(*birth, *survival, neighbourhood);
    return rule_table_equals(table, &counted.table);
}

bool rule_table_equals(const RuleTable *left, const RuleTable *right) {
    return memcmp(left->bits, right->bits, sizeof left->bits) == 0;
}

bool rule_equals_but_for_grid(const Rule *left, const Rule *right) {
    const bool sees_alike = !rule_has_marks(left) || left->neighbourhood == right->neighbourhood;
    return left->family == right->family && left->states == right->states && left->range == right->range &&
           left->file == right->file && sees_alike && rule_table_equals(&left->table, &right->table) &&
           wide_rule_equals(&left->wide, &right->wide);
}

bool rule_equals(const Rule *left, const Rule *right) {
    return rule_equals_but_for_grid(left, right) && topology_equals(&left->topology, &right->topology);
}

bool rule_is_conway(const Rule *rule) {
    const Rule conway = rule_conway();
    return rule_equals_but_for_grid(rule, &conway);
}

Rule rule_without_marks(const Rule *rule) {
    Rule plain = *rule;
    if (rule_has_marks(rule)) {
        plain.family = FAMILY_LIFE;
        plain.states = 2;
    }
    return plain;
}

bool rule_fills_space(const Rule *rule) {
    static const uint8_t NOTHING[3] = {0};
    return rule->file ? decision_tree_next(&rule->file->tree, &NOTHING[1], 0) != 0
                      : count_set_has(&rule->wide.birth, 0);
}

bool rule_check_runs(const Rule *rule, Error *error) {
    return !rule_fills_space(rule) || (rule->topology.width > 0 && rule->topology.height > 0) ||
           FAIL(error, "under this rule cells arise in empty space, so it needs a bounded grid");
}

bool rule_set_grid(Rule *rule, const Topology *grid, Error *error) {
    Topology fitted = *grid;
    if (rule->family == FAMILY_LARGER && grid->kind != TOPOLOGY_INFINITE) {
        fitted.width = MAX(grid->width, 2 * rule->range);
        fitted.height = MAX(grid->height, 2 * rule->range);
    }

    if (!topology_check_area(fitted.width, fitted.height, error)) {
        return false;
    }
    rule->topology = fitted;
    return true;
}

bool rule_alternates(const Rule *rule) {
    return rule_table_get(&rule->table, 0) && !rule_table_get(&rule->table, EVERY_CELL);
}

RuleTable rule_table_at(const Rule *rule, int64_t generation) {
    if (!rule_table_get(&rule->table, 0)) {
        return rule->table;
    }
    const bool lit_before = !rule_alternates(rule) || generation % 2 != 0;
    const bool lit_after = !rule_alternates(rule) || generation % 2 == 0;
    RuleTable table = {0};
    for (uint32_t cells = 0; cells < RULE_ARRANGEMENTS; cells++) {
        if (rule_table_get(&rule->table, lit_before ? EVERY_CELL - cells : cells) != lit_after) {
            rule_table_set(&table, cells);
        }
    }
    return table;
}
