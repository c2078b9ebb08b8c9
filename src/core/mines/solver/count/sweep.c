#include "core/mines/solver/count/sweep.h"

#include <string.h>

typedef struct State {
    PackedNeeds needs;
    int32_t least; /* mines so far */
    int32_t most;
    int32_t first_way; /* in its layer's counts */
} State;

/* Putting `mines` in a group leads from a state of one layer to a state of the next. */
typedef struct Move {
    int32_t from;
    int32_t to;
    int32_t mines;
} Move;

struct MineLayer {
    const MineGroup *group; /* between the layer before and this one */
    Move *moves;
    State *states;
    BigCount *ways;
    int32_t move_count;
    int32_t state_count;
    int32_t way_count;
};

/* The ways to choose some of a group's cells. */
static const double BINOMIALS[NEIGHBOURS_MOST + 1][NEIGHBOURS_MOST + 1] = {
    {1},
    {1, 1},
    {1, 2, 1},
    {1, 3, 3, 1},
    {1, 4, 6, 4, 1},
    {1, 5, 10, 10, 5, 1},
    {1, 6, 15, 20, 15, 6, 1},
    {1, 7, 21, 35, 35, 21, 7, 1},
    {1, 8, 28, 56, 70, 56, 28, 8, 1},
};

/* Finds a layer's states by their needs. A slot holds an index plus one, or 0. */
typedef struct StateTable {
    int32_t *slots;
    int32_t bits;
} StateTable;

static int32_t find_or_add_state(MineLayer *layer, StateTable table, PackedNeeds needs) {
    const uint64_t golden = 0x9E3779B97F4A7C15;
    const uint64_t hash = ((uint64_t)needs + (uint64_t)(needs >> 64) * golden) * golden;
    size_t slot = hash >> (64 - table.bits);
    while (table.slots[slot] && layer->states[table.slots[slot] - 1].needs != needs) {
        slot = (slot + 1) & (((size_t)1 << table.bits) - 1);
    }
    if (!table.slots[slot]) {
        layer->states[layer->state_count++] = (State){.needs = needs, .least = INT32_MAX};
        table.slots[slot] = layer->state_count;
    }
    return table.slots[slot] - 1;
}

/* A group takes no more mines than any of its clues needs, and leaves none more than it has room for. */
static void add_moves(const SweepStage *stage, const State *state, int32_t from, StateTable table,
                      MineLayer *layer) {
    const PackedNeeds needs = state->needs | stage->fresh;
    int32_t least = 0;
    int32_t most = stage->group->size;
    for (int32_t i = 0; i < stage->group->clue_count; i++) {
        const int32_t need = (int32_t)(needs >> stage->shifts[i] & MINE_NEED_MASK);
        least = MAX(least, need - stage->rooms[i]);
        most = MIN(most, need);
    }
    for (int32_t mines = least; mines <= most; mines++) {
        const int32_t to = find_or_add_state(layer, table, needs - stage->per_mine * (uint32_t)mines);
        State *next = &layer->states[to];
        next->least = MIN(next->least, state->least + mines);
        next->most = MAX(next->most, state->most + mines);
        layer->moves[layer->move_count++] = (Move){from, to, mines};
    }
}

/* Leaves the layer's moves and states in `scratch`, since their number is not known beforehand. */
static bool draft_layer(const MineLayer *before, const SweepStage *stage, Arena *scratch, MineLayer *layer) {
    const uint32_t most_moves = (uint32_t)(before->state_count * (stage->group->size + 1));
    const int32_t bits = 33 - __builtin_clz(most_moves);
    mine_arena_empty(scratch);
    const StateTable table = {ARENA_TAKE(scratch, int32_t, (size_t)1 << bits), bits};
    *layer = (MineLayer){.group = stage->group,
                         .moves = ARENA_TAKE(scratch, Move, most_moves),
                         .states = ARENA_TAKE(scratch, State, most_moves)};
    if (!table.slots || !layer->moves || !layer->states) {
        return false;
    }
    for (int32_t from = 0; from < before->state_count; from++) {
        add_moves(stage, &before->states[from], from, table, layer);
    }
    return true;
}

/* Moves a draft into the arena, and gives each state room for its counts. */
static bool keep_layer(MineLayer *layer, Arena *arena) {
    int64_t way_count = 0;
    for (int32_t i = 0; i < layer->state_count; i++) {
        layer->states[i].first_way = (int32_t)way_count;
        way_count += layer->states[i].most - layer->states[i].least + 1;
    }
    Move *moves = ARENA_TAKE(arena, Move, layer->move_count);
    State *states = ARENA_TAKE(arena, State, layer->state_count);
    layer->ways = ARENA_TAKE(arena, BigCount, way_count);
    if (!moves || !states || !layer->ways) {
        return false;
    }
    layer->moves = memcpy(moves, layer->moves, (size_t)layer->move_count * sizeof *moves);
    layer->states = memcpy(states, layer->states, (size_t)layer->state_count * sizeof *states);
    layer->way_count = (int32_t)way_count;
    return true;
}

/* Which counts a move links: `length` of them, from `from` in one layer and from `to` in the next. */
typedef struct Link {
    int32_t from;
    int32_t to;
    int32_t length;
    BigCount choices;
} Link;

static Link link_of(const MineLayer *before, const MineLayer *layer, Move move) {
    const State *from = &before->states[move.from];
    const State *to = &layer->states[move.to];
    return (Link){from->first_way, to->first_way + from->least + move.mines - to->least,
                  from->most - from->least + 1, big_of(BINOMIALS[layer->group->size][move.mines])};
}

static void carry_forward(const MineLayer *before, MineLayer *layer) {
    for (int32_t i = 0; i < layer->move_count; i++) {
        const Link link = link_of(before, layer, layer->moves[i]);
        for (int32_t k = 0; k < link.length; k++) {
            big_add_product(&layer->ways[link.to + k], before->ways[link.from + k], link.choices);
        }
    }
}

bool mine_sweep_count(const MineComponent *component, Arena *arena, Arena *scratch, MineSweep *sweep) {
    const SweepStage *stages = mine_sweep_plan(component, arena);
    MineLayer *layer = ARENA_TAKE(arena, MineLayer, component->group_count + 1);
    *sweep = (MineSweep){.component = *component, .layers = layer};
    if (!stages || !layer) {
        return false;
    }
    *layer = (MineLayer){.states = ARENA_TAKE(arena, State, 1),
                         .ways = ARENA_TAKE(arena, BigCount, 1),
                         .state_count = 1,
                         .way_count = 1};
    if (!layer->states || !layer->ways) {
        return false;
    }
    layer->ways[0] = big_of(1);
    for (int32_t i = 0; i < component->group_count && layer->state_count > 0; i++, layer++) {
        if (!draft_layer(layer, &stages[i], scratch, layer + 1) || !keep_layer(layer + 1, arena)) {
            return false;
        }
        carry_forward(layer, layer + 1);
    }
    /* At the end nothing is needed, so at most one state is left. */
    if (layer->state_count > 0) {
        sweep->layouts = (MineHistogram){layer->states[0].least, layer->way_count, layer->ways};
    }
    return true;
}

/* From the ways to complete each state after a layer, finds those before it, and the group's odds. */
static GroupOdds carry_back(const MineLayer *before, const MineLayer *layer, const BigCount after[],
                            BigCount completions[]) {
    GroupOdds odds = {.group = layer->group};
    memset(completions, 0, (size_t)before->way_count * sizeof *completions);
    for (int32_t i = 0; i < layer->move_count; i++) {
        const int32_t mines = layer->moves[i].mines;
        const Link link = link_of(before, layer, layer->moves[i]);
        BigCount through = {0};
        for (int32_t k = 0; k < link.length; k++) {
            big_add_product(&completions[link.from + k], after[link.to + k], link.choices);
            big_add_product(&through, after[link.to + k], before->ways[link.from + k]);
        }
        big_add_product(&odds.mined, through, big_of(link.choices.amount * mines));
        big_add_product(&odds.clear, through, big_of(link.choices.amount * (layer->group->size - mines)));
    }
    return odds;
}

bool mine_sweep_find_odds(const MineSweep *sweep, const BigCount weights[], Arena *scratch,
                          GroupOdds odds[]) {
    int32_t widest = 0;
    for (int32_t i = 0; i < sweep->component.group_count; i++) {
        widest = MAX(widest, sweep->layers[i].way_count);
    }
    mine_arena_empty(scratch);
    BigCount *const completions[2] = {ARENA_TAKE(scratch, BigCount, widest),
                                      ARENA_TAKE(scratch, BigCount, widest)};
    if (!completions[0] || !completions[1]) {
        return false;
    }
    const BigCount *after = weights;
    for (int32_t i = sweep->component.group_count - 1; i >= 0; i--) {
        odds[i] = carry_back(&sweep->layers[i], &sweep->layers[i + 1], after, completions[i % 2]);
        after = completions[i % 2];
    }
    return true;
}
