/* The @TABLE section of a rule file. Bound variables and symmetries are written out, so that each transition
 * is just a set of states for each cell. The first that matches applies; if none does, the cell stays. */
#pragma once

#include "core/life/rule/decision_tree.h"
#include "core/life/rule/word_lists.h"
#include "core/life/store/leaf.h"

enum { TRANSITION_LIMIT = 1 << 20 };

/* A set has a bit for each state. */
enum { SET_WORDS = MOST_STATES / 32 };

typedef struct Transition {
    uint32_t inputs[MOST_INPUTS]; /* numbers of sets: the centre's, then the neighbours' clockwise */
    uint32_t output;
    uint32_t line;
} Transition;

/* Zeroed, it is empty. */
typedef struct Transitions {
    int32_t states;
    int32_t input_count;
    const CellOffset *inputs;
    WordLists sets;
    Transition *items;
    size_t count;
    size_t capacity;
} Transitions;

/* `table` is to be freed whatever the outcome. */
bool transitions_read(LineScanner *lines, Transitions *table, Error *error);
void transitions_free(Transitions *table);

static inline bool transitions_set_has(const Transitions *table, uint32_t set, uint32_t state) {
    return word_lists_at(&table->sets, set)[state / 32] >> state % 32 & 1;
}

/* The line that applies to a cell in a grid of states, or 0. */
uint32_t transitions_find_line(const Transitions *table, const uint8_t *cell, ptrdiff_t pitch);

/* Into a zeroed tree, whose entries are to be freed whatever the outcome. It gives up after about a second's
 * work. */
bool transitions_compile(const Transitions *table, DecisionTree *tree, Error *error);
