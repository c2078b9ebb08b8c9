/* A two-state rule on the 3x3 neighbourhood, with the shape of its universe. A plain value. */
#pragma once

#include "core/grid/orientation.h"
#include "core/life/rule/topology.h"

/* An arrangement is a cell and its neighbours as nine bits. From the highest: NW N NE, W C E, SW S SE. */
enum { RULE_ARRANGEMENTS = 512, RULE_CENTRE = 1 << 4 };

/* Each is the mask of the neighbours that count. */
typedef enum Neighbourhood {
    NEIGHBOURHOOD_MOORE = 0757,
    NEIGHBOURHOOD_HEXAGONAL = 0653,
    NEIGHBOURHOOD_VON_NEUMANN = 0252,
} Neighbourhood;

/* For each arrangement, whether its centre is alive next. */
typedef struct RuleTable {
    uint64_t bits[RULE_ARRANGEMENTS / 64];
} RuleTable;

typedef struct Rule {
    RuleTable table; /* as the rule is written; engines run `rule_table_at` */
    Neighbourhood neighbourhood;
    bool is_map; /* spelt as MAP, and written so again */
    Topology topology;
} Rule;

static inline bool rule_table_get(const RuleTable *table, uint32_t arrangement) {
    return table->bits[arrangement >> 6] >> (arrangement & 63) & 1;
}

static inline void rule_table_set(RuleTable *table, uint32_t arrangement) {
    table->bits[arrangement >> 6] |= (uint64_t)1 << (arrangement & 63);
}

uint32_t rule_turn_arrangement(uint32_t cells, Orientation orientation);

/* B3/S23 on the infinite plane. */
Rule rule_conway(void);
/* Bit n of `birth` or `survival` stands for n live neighbours. */
Rule rule_from_counts(uint32_t birth, uint32_t survival, Neighbourhood neighbourhood);
/* The reverse; false if the table depends on more than the count. */
bool rule_table_counts(const RuleTable *table, Neighbourhood neighbourhood, uint32_t *birth,
                       uint32_t *survival);

bool rule_table_equals(const RuleTable *left, const RuleTable *right);
/* The same cells follow, however the two are spelt. */
bool rule_equals(const Rule *left, const Rule *right);

/* The table that takes the stored cells from `generation` to the next; it always leaves empty space empty.
 * Under B0 the background comes alive, and only the cells that differ from it are stored, as in Golly. */
RuleTable rule_table_at(const Rule *rule, int64_t generation);
/* Even and odd generations have different tables. */
bool rule_alternates(const Rule *rule);

/* Reads B/S in any spelling, Hensel notation or MAP, and a bounded grid after a colon. Any other rule is
 * refused by name. */
bool rule_parse(Span text, Rule *rule, Error *error);
/* As Golly writes it. */
void rule_write(const Rule *rule, Buffer *out);
/* LifeHistory, LifeSuper and their like: a file may then hold more states, of which the odd are alive. */
bool rule_has_history(Span text);
