/* A rule of any family, with the shape of its universe. A plain value. */
#pragma once

#include "core/grid/orientation.h"
#include "core/life/rule/topology.h"
#include "core/life/rule/wide_rule.h"

/* An arrangement is a cell and its neighbours as nine bits. From the highest: NW N NE, W C E, SW S SE. */
enum { RULE_ARRANGEMENTS = 512, RULE_CENTRE = 1 << 4 };

/* Each is the mask of the neighbours that count. */
typedef enum Neighbourhood {
    NEIGHBOURHOOD_MOORE = 0757,
    NEIGHBOURHOOD_HEXAGONAL = 0653,
    NEIGHBOURHOOD_VON_NEUMANN = 0252,
    NEIGHBOURHOOD_ROW_ABOVE = 0700, /* Wolfram's rules, which write each row under the last */
    NEIGHBOURHOOD_SIDES = 0050,     /* tables in one dimension */
} Neighbourhood;

/* For each arrangement, whether its centre is alive next. */
typedef struct RuleTable {
    uint64_t bits[RULE_ARRANGEMENTS / 64];
} RuleTable;

typedef enum RuleFamily {
    FAMILY_LIFE,        /* two states, and `table` */
    FAMILY_HISTORY,     /* the same, with the marks of marks.h */
    FAMILY_SUPER,       /* with more marks */
    FAMILY_GENERATIONS, /* the same table, but a cell that dies fades through the higher states */
    FAMILY_LARGER,      /* Larger than Life: `wide`, and cells fade likewise */
    FAMILY_TABLE,       /* `file` */
} RuleFamily;

typedef struct RuleFile RuleFile;

typedef struct Rule {
    RuleTable table; /* as the rule is written; engines run `rule_table_at` */
    Neighbourhood neighbourhood;
    bool is_map; /* spelt as MAP, and written so again */
    Topology topology;
    RuleFamily family;
    int32_t states; /* from 2 to MOST_STATES */
    int32_t range;  /* how far a cell sees */
    WideRule wide;
    const RuleFile *file; /* it lasts as long as its RuleCache */
    bool carries_file;    /* the file came inside a pattern, so it goes out with it */
} Rule;

static inline bool rule_has_marks(const Rule *rule) {
    return rule->family == FAMILY_HISTORY || rule->family == FAMILY_SUPER;
}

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
bool rule_equals_but_for_grid(const Rule *left, const Rule *right);

/* On any grid. */
bool rule_is_conway(const Rule *rule);

/* The two-state rule under a History or Super rule; any other as it is. */
Rule rule_without_marks(const Rule *rule);

/* Cells arise in empty space, and are stored so. */
bool rule_fills_space(const Rule *rule);

/* Fails if it fills space and its grid is endless. */
bool rule_check_runs(const Rule *rule, Error *error);

/* As in Golly, Larger than Life makes each side of a grid at least twice its range. */
bool rule_set_grid(Rule *rule, const Topology *grid, Error *error);

/* The table that takes the stored cells from `generation` to the next; it always leaves empty space empty.
 * Under B0 the background comes alive, and only the cells that differ from it are stored, as in Golly. */
RuleTable rule_table_at(const Rule *rule, int64_t generation);
/* Even and odd generations have different tables. */
bool rule_alternates(const Rule *rule);

/* Reads any rule that is spelt out, and a bounded grid after a colon. A name is refused: see rule_loader.h.
 */
bool rule_parse(Span text, Rule *rule, Error *error);
/* As Golly writes it. */
void rule_write(const Rule *rule, Buffer *out);
/* Whether a text that `rule_parse` refuses was meant as a spelling, like B3/S239, or as a name. */
bool rule_looks_spelt(Span text);
