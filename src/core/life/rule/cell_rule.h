/* A rule of range 1, made ready to be applied to a grid of states one cell at a time. */
#pragma once

#include "core/life/rule/rule_file.h"

/* A rectangle of states, a byte each, and where their next states go. The cells around it are read too. */
typedef struct StateArea {
    const uint8_t *source;
    ptrdiff_t source_pitch;
    uint8_t *target;
    ptrdiff_t target_pitch;
    int32_t width;
    int32_t height;
} StateArea;

typedef struct CellRule {
    const DecisionTree *tree; /* if it has one, the rest is unused */
    Neighbourhood neighbourhood;
    RuleTable tables[2];          /* for even and odd generations */
    uint16_t kinds[MOST_STATES];  /* whether a state is alive, and whether it sways the marks around it */
    uint8_t next[2][MOST_STATES]; /* by what the table says, where no such state is near */
} CellRule;

/* For any family but FAMILY_LARGER. */
void cell_rule_prepare(CellRule *cells, const Rule *rule);
void cell_rule_step(const CellRule *cells, int64_t generation, const StateArea *area);

/* Whether neighbours count a cell in that state. */
static inline bool rule_state_is_alive(const Rule *rule, uint8_t state) {
    return rule_has_marks(rule) ? state % 2 != 0 : state == 1;
}

/* Where cells fade: the next state of one whose neighbours say that it `lives`. */
static inline uint8_t rule_next_fading(const Rule *rule, uint8_t state, bool lives) {
    return (uint8_t)(lives && state <= 1 ? 1 : state == 0 ? 0 : (state + 1) % rule->states);
}
