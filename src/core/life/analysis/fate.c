#include "core/life/analysis/fate.h"

#include "core/life/analysis/state_fate.h"
#include "core/life/rule/cell_rule.h"
#include "core/life/rule/hensel.h"
#include "core/life/store/tree_edit.h"

#include <stdio.h>

static int32_t count_neighbours(const Rule *rule, uint32_t arrangement) {
    return __builtin_popcount(arrangement & rule->neighbourhood);
}

static Fate death(uint32_t survival, int32_t count) {
    if (survival == 0 || survival >> count & 1) {
        return FATE_DIES;
    }
    if (count < __builtin_ctz(survival)) {
        return FATE_LONELY;
    }
    return survival >> count == 0 ? FATE_CROWDED : FATE_DIES;
}

FateTable fate_table(const Rule *rule, int64_t generation) {
    const RuleTable table = rule_table_at(rule, generation);
    uint32_t birth = 0;
    uint32_t survival = 0;
    rule_table_counts(&table, rule->neighbourhood, &birth, &survival);
    FateTable fates;
    for (uint32_t cells = 0; cells < RULE_ARRANGEMENTS; cells++) {
        const bool lives = rule_table_get(&table, cells);
        const Fate if_alive = lives ? FATE_SURVIVES : death(survival, count_neighbours(rule, cells));
        const Fate if_empty = lives ? FATE_BORN : FATE_STAYS_EMPTY;
        fates.fates[cells] = (uint8_t)(cells & RULE_CENTRE ? if_alive : if_empty);
    }
    return fates;
}

/* Whether another arrangement of as many neighbours would end otherwise. */
static bool shape_matters(const Rule *rule, const FateTable *table, uint32_t arrangement) {
    for (uint32_t cells = 0; cells < RULE_ARRANGEMENTS; cells++) {
        if (!((cells ^ arrangement) & RULE_CENTRE) && table->fates[cells] != table->fates[arrangement] &&
            count_neighbours(rule, cells) == count_neighbours(rule, arrangement)) {
            return true;
        }
    }
    return false;
}

/* Appends all but the highest of some counts, as "3, 6", and returns the highest. */
static int32_t list_but_last(uint32_t counts, Buffer *list) {
    for (; counts & (counts - 1); counts &= counts - 1) {
        buffer_printf(list, "%s%d", list->size > 0 ? ", " : "", __builtin_ctz(counts));
    }
    return __builtin_ctz(counts);
}

static Message say_needed(const Rule *rule, Fate fate, int32_t count) {
    uint32_t birth = 0;
    uint32_t survival = 0;
    rule_table_counts(&rule->table, rule->neighbourhood, &birth, &survival);
    const bool dies = fate == FATE_DIES;
    const uint32_t needed = dies ? survival : birth;
    if (needed == 0) {
        return dies ? MESSAGE("Will die: in this rule no cell survives.")
                    : MESSAGE("Stays empty: in this rule no cell is born.");
    }
    Buffer list = {0};
    const int32_t last = list_but_last(needed, &list);
    const Span others = buffer_span(&list);
    Message sentence;
    if (dies) { /* neither lonely nor crowded, so it lies between two counts that survive */
        sentence =
            MESSAGE("Will die: it has {0} live {0|neighbour|neighbours}, and survival takes {1} or {2}.",
                    count, others, last);
    } else if (others.size > 0) {
        sentence =
            MESSAGE("Stays empty: it has {0} live {0|neighbour|neighbours}, and a birth takes {1} or {2}.",
                    count, others, last);
    } else {
        sentence = MESSAGE("Stays empty: it has {0} live {0|neighbour|neighbours}, and a birth takes {1}.",
                           count, last);
    }
    buffer_free(&list);
    return sentence;
}

static Message say_count(const Rule *rule, Fate fate, int32_t count) {
    switch (fate) {
    case FATE_BORN: return MESSAGE("Will be born: it has {0} live {0|neighbour|neighbours}.", count);
    case FATE_SURVIVES: return MESSAGE("Will survive: it has {0} live {0|neighbour|neighbours}.", count);
    case FATE_LONELY:
        return MESSAGE("Will die of loneliness: it has {0} live {0|neighbour|neighbours}, too few.", count);
    case FATE_CROWDED:
        return MESSAGE("Will die of crowding: it has {0} live {0|neighbour|neighbours}, too many.", count);
    default: return say_needed(rule, fate, count);
    }
}

static Message say_shape(const Rule *rule, Fate fate, uint32_t arrangement) {
    const int32_t count = count_neighbours(rule, arrangement);
    char shape[16];
    if (rule->is_map) {
        snprintf(shape, sizeof shape, "MAP %u", arrangement);
    } else if (rule->neighbourhood == NEIGHBOURHOOD_ROW_ABOVE) {
        snprintf(shape, sizeof shape, "%u%u%u", arrangement >> 8 & 1, arrangement >> 7 & 1,
                 arrangement >> 6 & 1);
    } else {
        snprintf(shape, sizeof shape, "%d%c", count, hensel_letter_of(arrangement));
    }
    switch (fate) {
    case FATE_BORN:
        return MESSAGE(
            "Will be born: {0} live {0|neighbour|neighbours} in this shape ({1}) {0|gives|give} birth.",
            count, shape);
    case FATE_SURVIVES:
        return MESSAGE(
            "Will survive: {0} live {0|neighbour|neighbours} in this shape ({1}) {0|keeps|keep} it alive.",
            count, shape);
    case FATE_STAYS_EMPTY:
        return MESSAGE(
            "Stays empty: {0} live {0|neighbour|neighbours} in this shape ({1}) {0|gives|give} no birth.",
            count, shape);
    default:
        return MESSAGE(
            "Will die: {0} live {0|neighbour|neighbours} in this shape ({1}) cannot keep it alive.", count,
            shape);
    }
}

/* Under B0 what is drawn is what differs from the background, so the rule's own numbers would mislead. */
static Message say_difference(Fate fate, int32_t count) {
    return fate == FATE_BORN || fate == FATE_SURVIVES
               ? MESSAGE("With {0} lit {0|neighbour|neighbours} it will be lit. Under B0, lit means unlike "
                         "the background.",
                         count)
               : MESSAGE("With {0} lit {0|neighbour|neighbours} it will be dark. Under B0, lit means unlike "
                         "the background.",
                         count);
}

static Message say(const Rule *rule, const FateTable *table, uint32_t arrangement) {
    const Fate fate = table->fates[arrangement];
    if (rule_table_get(&rule->table, 0)) {
        return say_difference(fate, count_neighbours(rule, arrangement));
    }
    if (shape_matters(rule, table, arrangement)) {
        return say_shape(rule, fate, arrangement);
    }
    return say_count(rule, fate, count_neighbours(rule, arrangement));
}

static Fate fate_between(bool is_alive, bool lives) {
    return lives ? (is_alive ? FATE_SURVIVES : FATE_BORN) : is_alive ? FATE_DIES : FATE_STAYS_EMPTY;
}

/* Fills in the neighbours and their `states`, in reading order, and returns the arrangement. */
static uint32_t look_around(const NodeStore *store, const UniverseState *state, GridCell cell,
                            uint8_t states[9], FateExplanation *explanation) {
    const Rule *rule = &state->rule;
    uint32_t arrangement = rule_state_is_alive(rule, states[4]) ? RULE_CENTRE : 0;
    for (int32_t bit = 0; bit < 9; bit++) {
        FateNeighbour neighbour = {{cell.x + 1 - bit % 3, cell.y + 1 - bit / 3}, false};
        if (rule->neighbourhood >> bit & 1 &&
            topology_resolve(&rule->topology, &neighbour.cell.x, &neighbour.cell.y)) {
            states[8 - bit] = tree_get(store, state->tree, neighbour.cell.x, neighbour.cell.y);
            neighbour.alive = !rule->file && rule_state_is_alive(rule, states[8 - bit]);
            arrangement |= (uint32_t)neighbour.alive << bit;
            explanation->neighbours[explanation->neighbour_count++] = neighbour;
        }
    }
    return arrangement;
}

FateExplanation fate_explain(const NodeStore *store, const UniverseState *state, int64_t x, int64_t y) {
    const Rule *rule = &state->rule;
    FateExplanation explanation = {0};
    uint8_t states[9] = {[4] = tree_get(store, state->tree, x, y)};
    if (rule->family == FAMILY_LARGER) {
        explanation.sentence = state_fate_by_range(store, state, (GridCell){x, y}, &explanation.next);
        explanation.fate = fate_between(states[4] == 1, explanation.next == 1);
        return explanation;
    }
    const uint32_t arrangement = look_around(store, state, (GridCell){x, y}, states, &explanation);
    CellRule cells;
    cell_rule_prepare(&cells, rule);
    cell_rule_step(&cells, state->generation, &(StateArea){&states[4], 3, &explanation.next, 1, 1, 1});
    if (rule->file) {
        explanation.fate = fate_between(states[4] != 0, explanation.next != 0);
        explanation.sentence = state_fate_by_file(rule, states, explanation.next);
        return explanation;
    }
    const FateTable table = fate_table(rule, state->generation);
    const Message exception = state_fate_exception(rule, states);
    explanation.fate =
        exception.id ? fate_between(arrangement & RULE_CENTRE, false) : table.fates[arrangement];
    explanation.sentence = exception.id ? exception : say(rule, &table, arrangement);
    return explanation;
}
