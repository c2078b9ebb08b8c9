#include "core/life/engine/kernel/circuit.h"

/* False if the table depends on more than the count. */
static bool compile_counts(const RuleTable *table, Circuit *circuit) {
    uint32_t birth = 0;
    uint32_t survival = 0;
    const bool counted = rule_table_counts(table, NEIGHBOURHOOD_MOORE, &birth, &survival);
    for (uint32_t total = 0; total <= CIRCUIT_INPUTS; total++) {
        uint32_t term = (birth >> total & 1) | (survival << 1 >> total & 1) << 1;
        for (uint32_t lesser = 0; lesser < total; lesser++) {
            term ^= lesser & ~total ? 0 : circuit->terms[lesser];
        }
        circuit->terms[total] = (uint8_t)term;
    }
    return counted;
}

static uint32_t mirrored(uint32_t row) {
    return (row & 1) << 2 | (row & 2) | (row >> 2 & 1);
}

static void compile_table(const RuleTable *table, Circuit *circuit) {
    for (uint32_t cells = 0; cells < RULE_ARRANGEMENTS; cells++) {
        const uint32_t above = mirrored(cells >> 6);
        const uint32_t level = mirrored(cells >> 3);
        const uint32_t below = mirrored(cells);
        const uint32_t lives = rule_table_get(table, cells);
        circuit->upper_table[level + 8 * below] |= (uint8_t)(lives << above);
        circuit->lower_table[above + 8 * level] |= (uint8_t)(lives << below);
        circuit->square_tables[0][(above & 1) + 2 * (level & 1)][above / 2 + 4 * (level / 2)] |=
            (uint8_t)(lives << below);
        circuit->square_tables[1][above / 4 + 2 * (level / 4)][above % 4 + 4 * (level % 4)] |=
            (uint8_t)(lives << below);
    }
}

static void compile(const RuleTable *table, bool alternates, Circuit *circuit) {
    const Rule conway = rule_conway();
    *circuit = (Circuit){0};
    if (!alternates && rule_table_equals(table, &conway.table)) {
        circuit->form = CIRCUIT_CONWAY;
    } else if (compile_counts(table, circuit)) {
        circuit->form = CIRCUIT_COUNTS;
    } else {
        circuit->form = CIRCUIT_GENERAL;
        compile_table(table, circuit);
    }
}

void circuit_compile(const Rule *rule, Circuit circuits[2]) {
    const RuleTable even = rule_table_at(rule, 0);
    const RuleTable odd = rule_table_at(rule, 1);
    compile(&even, rule_alternates(rule), &circuits[0]);
    circuits[1] = circuits[0];
    if (rule_alternates(rule)) {
        compile(&odd, true, &circuits[1]);
    }
}
