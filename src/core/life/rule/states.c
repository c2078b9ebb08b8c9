#include "core/life/rule/states.h"

#include "core/life/rule/built_in.h"
#include "core/life/rule/marks.h"
#include "core/life/store/tree_edit.h"

static const MessageId MARK_NAMES[] = {
    PHRASE("Empty"),
    PHRASE("Alive"),
    PHRASE("Trail"),
    PHRASE("Marked, alive"),
    PHRASE("Marked, dead"),
    PHRASE("Marked, alive from the start"),
    PHRASE("Wall"),
    PHRASE("Second mark, alive"),
    PHRASE("Second mark, dead"),
};

Tree states_live_cells(NodeStore *store, const UniverseState *state) {
    return rule_has_marks(&state->rule) ? tree_odd_cells(store, state->tree) : state->tree;
}

Uint128 states_population(NodeStore *store, const UniverseState *state) {
    return tree_population(store, states_live_cells(store, state));
}

Tree states_walls(NodeStore *store, const UniverseState *state) {
    static const uint8_t WALLS[MOST_STATES] = {[MARK_WALL] = MARK_WALL};
    return rule_has_marks(&state->rule) ? tree_map_states(store, state->tree, WALLS) : TREE_EMPTY;
}

Tree states_convert(NodeStore *store, Tree tree, const Rule *from, const Rule *to, Message *warning) {
    const int32_t kept = rule_has_marks(from) == rule_has_marks(to) ? to->states : 2;
    if (from->states <= kept) {
        return tree;
    }
    uint8_t states[MOST_STATES];
    for (int32_t state = 0; state < MOST_STATES; state++) {
        states[state] = (uint8_t)(state < kept ? state : rule_has_marks(from) ? state % 2 : 0);
    }
    const Tree converted = tree_map_states(store, tree, states);
    if (converted.root != tree.root) {
        *warning = rule_has_marks(from)
                       ? MESSAGE("marks that this rule does not have were left out")
                       : MESSAGE("cells in states that this rule does not have were left out");
    }
    return converted;
}

bool states_have_colors(const Rule *rule) {
    return rule->states > 2 || (rule->file && rule->file->has_colors);
}

static MessageId name_of_mark(uint8_t state) {
    if (state < COUNT_OF(MARK_NAMES)) {
        return MARK_NAMES[state];
    }
    if (state <= 12) {
        return state % 2 ? PHRASE("Coloured, alive") : PHRASE("Coloured trail");
    }
    return state % 2 ? PHRASE("Alive, with no trail") : PHRASE("Label");
}

Argument states_name(const Rule *rule, uint8_t state) {
    const BuiltInRule *built_in = built_in_of(rule);
    if (rule->file) {
        return built_in ? argument_phrase(built_in->states[state]) : argument_span(rule->file->names[state]);
    }
    return argument_phrase(rule_has_marks(rule) || state <= 1 ? name_of_mark(state) : PHRASE("Fading"));
}
