#include "core/life/engine/kernel/tree_plan.h"

#include "core/life/store/leaf.h"

/* A node's number and a place in a table add up within a byte. */
enum { MOST_LEVEL_NODES = 256 - LOOK_UP_SIZE, MOST_TREE_NODES = 1024 };

typedef struct Level {
    uint32_t nodes[MOST_LEVEL_NODES]; /* by number */
    int32_t count;
    uint8_t numbers[MOST_TREE_NODES]; /* in the tree's order; plus one, or 0 */
} Level;

/* Adds the node if it is new. Negative if there is no room. */
static int32_t number_of(const DecisionTree *tree, Level *level, uint32_t node) {
    uint8_t *number = &level->numbers[node / (uint32_t)tree->states];
    if (*number == 0 && level->count < MOST_LEVEL_NODES) {
        level->nodes[level->count++] = node;
        *number = (uint8_t)level->count;
    }
    return *number - 1;
}

static bool tells_apart(const DecisionTree *tree, const Level *level, int32_t state, int32_t other) {
    for (int32_t i = 0; i < level->count; i++) {
        const uint32_t *entries = &tree->entries[level->nodes[i]];
        if (entries[state] != entries[other]) {
            return true;
        }
    }
    return false;
}

static int32_t first_alike(const DecisionTree *tree, const Level *level, int32_t state) {
    int32_t first = 0;
    while (tells_apart(tree, level, state, first)) {
        first++;
    }
    return first;
}

/* Counts on through the tables that follow the plan's last. */
static uint8_t *new_byte(TreePlan *plan, int32_t table, int32_t place) {
    return &plan->tables[plan->table_count + table + place / LOOK_UP_SIZE][place % LOOK_UP_SIZE];
}

/* `below` is NULL at the last level, whose entries are states. */
static bool add_run(const DecisionTree *tree, const Level *level, int32_t state, int32_t start, Level *below,
                    TreePlan *plan) {
    if (start + level->count >
        (MOST_PLAN_TABLES - plan->table_count - 2 * plan->state_tables) * LOOK_UP_SIZE) {
        return false;
    }
    for (int32_t i = 0; i < level->count; i++) {
        const uint32_t entry = tree->entries[level->nodes[i] + (uint32_t)state];
        const int32_t number = below ? number_of(tree, below, entry) : (int32_t)entry;
        if (number < 0) {
            return false;
        }
        *new_byte(plan, 2 * plan->state_tables, start + i) = (uint8_t)number;
    }
    return true;
}

static bool add_level(const DecisionTree *tree, const Level *level, Level *below, TreePlan *plan) {
    int32_t starts[MOST_STATES];
    int32_t size = 0;
    for (int32_t state = 0; state < tree->states; state++) {
        const int32_t first = first_alike(tree, level, state);
        starts[state] = first < state ? starts[first] : size;
        if (first == state && !add_run(tree, level, state, size, below, plan)) {
            return false;
        }
        size += first == state ? level->count : 0;
        *new_byte(plan, 0, state) = (uint8_t)(starts[state] / LOOK_UP_SIZE);
        *new_byte(plan, plan->state_tables, state) = (uint8_t)(starts[state] % LOOK_UP_SIZE);
    }
    const int32_t entry_tables = (size - 1) / LOOK_UP_SIZE + 1;
    plan->inputs[plan->depth] = tree->inputs[plan->depth];
    plan->entry_tables[plan->depth++] = entry_tables;
    plan->table_count += 2 * plan->state_tables + entry_tables;
    return true;
}

bool tree_plan_make(const DecisionTree *tree, TreePlan *plan) {
    if (tree->size / (size_t)tree->states > MOST_TREE_NODES) {
        return false;
    }
    *plan = (TreePlan){.state_tables = (tree->states - 1) / LOOK_UP_SIZE + 1};
    Level level = {.nodes = {tree->root}, .count = 1};
    while (plan->depth < tree->depth) {
        Level below = {0};
        if (!add_level(tree, &level, plan->depth + 1 < tree->depth ? &below : NULL, plan)) {
            return false;
        }
        level = below;
    }
    return true;
}
