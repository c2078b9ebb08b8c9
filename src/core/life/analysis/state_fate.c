#include "core/life/analysis/state_fate.h"

#include "core/life/rule/bounds.h"
#include "core/life/rule/built_in.h"
#include "core/life/rule/cell_rule.h"
#include "core/life/rule/marks.h"
#include "core/life/rule/states.h"

#include <stdio.h>
#include <string.h>

static Message say_fading(const Rule *rule, uint8_t state) {
    return MESSAGE("Is fading: it will be empty in {0} {0|generation|generations}, whatever its neighbours.",
                   rule->states - state);
}

Message state_fate_exception(const Rule *rule, const uint8_t states[9]) {
    if (!rule_has_marks(rule)) {
        return states[4] > 1 ? say_fading(rule, states[4]) : (Message){0};
    }
    if (states[4] == MARK_WALL) {
        return MESSAGE("A wall never changes, and kills the live cells beside it.");
    }
    if (!memchr(states, MARK_WALL, 9)) {
        return (Message){0};
    }
    if (states[4] % 2 != 0) {
        return MESSAGE("Will die: it touches a wall.");
    }
    return marks_next(states[4], true, 1U << MARK_WALL) == 0 ? MESSAGE("Will be erased: it touches a wall.")
                                                             : (Message){0};
}

/* A state without a name goes by its number, which is written in `room`. */
static Argument name_of(const Rule *rule, uint8_t state, char room[4]) {
    const Argument name = states_name(rule, state);
    snprintf(room, 4, "%d", state);
    return name.kind == ARGUMENT_TEXT && name.text.size == 0 ? argument_string(room) : name;
}

Message state_fate_by_file(const Rule *rule, const uint8_t states[9], uint8_t next) {
    const BuiltInRule *built_in = built_in_of(rule);
    const uint8_t state = states[4];
    char numbers[2][4];
    const Argument now = name_of(rule, state, numbers[0]);
    const Argument then = name_of(rule, next, numbers[1]);
    if (built_in) {
        return next != state
                   ? MESSAGE("{0} → {1}: {2}.", now, then, argument_phrase(built_in->reasons[state]))
                   : MESSAGE("{0}, and stays so: {1}.", now, argument_phrase(built_in->rests[state]));
    }
    if (rule->file->table.states == 0) {
        return next != state
                   ? MESSAGE("State {0} → {1}: the rule's tree gives that for these neighbours.", now, then)
                   : MESSAGE("Stays in state {0}: the rule's tree gives that for these neighbours.", now);
    }
    const uint32_t line = transitions_find_line(&rule->file->table, &states[4], 3);
    if (line == 0) {
        return MESSAGE("Stays in state {0}: no line of the rule's table matches these neighbours.", now);
    }
    return next != state
               ? MESSAGE("State {0} → {1}: line {2} of the rule's table matches these neighbours.", now, then,
                         line)
               : MESSAGE("Stays in state {0}: line {1} of the rule's table matches these neighbours.", now,
                         line);
}

typedef struct Tally {
    const NodeStore *store;
    const Rule *rule;
    GridCell centre;
    int32_t count;
} Tally;

static void count_leaf(void *context, NodeId leaf, int64_t left, int64_t top) {
    Tally *tally = context;
    const int32_t range = tally->rule->range;
    uint8_t cells[LEAF_CELLS];
    leaf_read_states(tally->store, leaf, cells, LEAF_SIDE);
    for (int64_t y = 0; y < LEAF_SIDE; y++) {
        const int32_t down = (int32_t)(top + y - tally->centre.y);
        const int32_t reach = abs(down) <= range ? wide_reach(tally->rule->wide.shape, range, down) : -1;
        for (int64_t x = 0; x < LEAF_SIDE; x++) {
            tally->count += cells[y * LEAF_SIDE + x] == 1 && llabs(left + x - tally->centre.x) <= reach;
        }
    }
}

/* With the centre. Within the grid it goes by leaves, since the range may hold a million cells. */
static int32_t count_in_range(const NodeStore *store, const UniverseState *state, GridCell centre) {
    const Rule *rule = &state->rule;
    const Box grid = bounds_of(&rule->topology);
    Tally tally = {store, rule, centre, 0};
    tree_visit_leaves(store, state->tree, box_grown(box_between(centre, centre), rule->range), count_leaf,
                      &tally);
    for (int32_t down = -rule->range; down <= rule->range; down++) {
        const int32_t reach = wide_reach(rule->wide.shape, rule->range, down);
        for (int32_t across = -reach; rule->topology.kind > TOPOLOGY_PLANE && across <= reach; across++) {
            GridCell cell = {centre.x + across, centre.y + down};
            if (!box_contains_cell(grid, cell) && topology_resolve(&rule->topology, &cell.x, &cell.y)) {
                tally.count += tree_get(store, state->tree, cell.x, cell.y) == 1;
            }
        }
    }
    return tally.count;
}

static Message say_count(bool is_alive, bool lives, int32_t count, Span needed) {
    if (needed.size == 0) {
        return is_alive ? MESSAGE("Will die: in this rule no cell survives.")
                        : MESSAGE("Stays empty: in this rule no cell is born.");
    }
    if (is_alive) {
        return lives ? MESSAGE("Will survive: it counts {0:,} live {0|cell|cells} in range, and survival "
                               "takes {1}.",
                               count, needed)
                     : MESSAGE(
                           "Will die: it counts {0:,} live {0|cell|cells} in range, and survival takes {1}.",
                           count, needed);
    }
    return lives
               ? MESSAGE("Will be born: it counts {0:,} live {0|cell|cells} in range, and a birth takes {1}.",
                         count, needed)
               : MESSAGE("Stays empty: it counts {0:,} live {0|cell|cells} in range, and a birth takes {1}.",
                         count, needed);
}

Message state_fate_by_range(const NodeStore *store, const UniverseState *state, GridCell cell,
                            uint8_t *next) {
    const Rule *rule = &state->rule;
    const uint8_t own = tree_get(store, state->tree, cell.x, cell.y);
    if (own > 1) {
        *next = rule_next_fading(rule, own, false);
        return say_fading(rule, own);
    }
    const int32_t count = count_in_range(store, state, cell) - (rule->wide.counts_centre ? 0 : own);
    const CountSet *needed = own ? &rule->wide.survival : &rule->wide.birth;
    *next = rule_next_fading(rule, own, count_set_has(needed, count));
    Buffer counts = {0};
    count_set_write(needed, &counts);
    const Message sentence = say_count(own, *next == 1, count, buffer_span(&counts));
    buffer_free(&counts);
    return sentence;
}
