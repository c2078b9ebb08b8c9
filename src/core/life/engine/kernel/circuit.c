#include "core/life/engine/kernel/circuit.h"

/* Gate n drives wire n + 2. Those from `first` on belong to the layer being built, and may be shared. */
static uint8_t add_gate(Diagram *diagram, uint8_t first, uint8_t *end, uint8_t if_dead, uint8_t if_alive) {
    if (if_dead == if_alive) {
        return if_dead;
    }
    for (const DiagramGate *gate = &diagram->gates[first]; gate < &diagram->gates[*end]; gate++) {
        if (gate->if_dead == if_dead && gate->if_alive == if_alive) {
            return gate->output;
        }
    }
    diagram->gates[*end] = (DiagramGate){if_dead, if_alive, (uint8_t)(*end + 2)};
    return diagram->gates[(*end)++].output;
}

/* Folds the table in half along each cell in turn, until one wire is left. */
static Diagram build_diagram(const RuleTable *table, const uint8_t order[CIRCUIT_INPUTS]) {
    Diagram diagram = {0};
    uint8_t wires[RULE_ARRANGEMENTS];
    for (uint32_t cells = 0; cells < RULE_ARRANGEMENTS; cells++) {
        wires[cells] = rule_table_get(table, cells);
    }
    uint32_t unfolded = RULE_ARRANGEMENTS - 1;
    uint8_t end = 0;
    for (size_t layer = 0; layer < CIRCUIT_INPUTS; layer++) {
        const uint32_t bit = 1U << (CIRCUIT_INPUTS - 1 - order[layer]);
        const uint8_t first = end;
        unfolded &= ~bit;
        uint32_t cells = 0;
        do {
            wires[cells] = add_gate(&diagram, first, &end, wires[cells], wires[cells | bit]);
            cells = (cells - unfolded) & unfolded; /* the next subset */
        } while (cells != 0);
        diagram.layers[layer] = (DiagramLayer){order[layer], end};
    }
    diagram.output = wires[0];
    return diagram;
}

/* Swaps two cells in the order if that makes the diagram smaller. */
static bool try_swap(const RuleTable *table, Diagram *best, size_t first, size_t second) {
    uint8_t order[CIRCUIT_INPUTS];
    for (size_t layer = 0; layer < CIRCUIT_INPUTS; layer++) {
        order[layer] = best->layers[layer == first ? second : layer == second ? first : layer].cell;
    }
    const Diagram diagram = build_diagram(table, order);
    const bool smaller = diagram_gate_count(&diagram) < diagram_gate_count(best);
    *best = smaller ? diagram : *best;
    return smaller;
}

static Diagram small_diagram(const RuleTable *table) {
    Diagram best = build_diagram(table, (const uint8_t[]){4, 0, 1, 2, 5, 8, 7, 6, 3});
    for (bool improved = true; improved;) {
        improved = false;
        for (size_t second = 1; second < CIRCUIT_INPUTS; second++) {
            for (size_t first = 0; first < second; first++) {
                improved |= try_swap(table, &best, first, second);
            }
        }
    }
    return best;
}

/* Renumbers the wires so that each is used again after its last reader, which keeps them all in the cache. */
static void reuse_wires(Diagram *diagram) {
    uint8_t last_reader[CIRCUIT_MAX_WIRES] = {0};
    for (uint8_t i = 0; i < diagram_gate_count(diagram); i++) {
        last_reader[diagram->gates[i].if_dead] = last_reader[diagram->gates[i].if_alive] = i;
    }
    uint8_t renamed[CIRCUIT_MAX_WIRES] = {0, 1};
    uint8_t busy_until[CIRCUIT_MAX_WIRES] = {UINT8_MAX, UINT8_MAX};
    for (uint8_t i = 0; i < diagram_gate_count(diagram); i++) {
        DiagramGate *gate = &diagram->gates[i];
        uint8_t wire = 0;
        while (busy_until[wire] > i) {
            wire++;
        }
        busy_until[wire] = last_reader[gate->output];
        renamed[gate->output] = wire;
        *gate = (DiagramGate){renamed[gate->if_dead], renamed[gate->if_alive], wire};
    }
    diagram->output = renamed[diagram->output];
}

/* False if the table depends on more than the count. */
static bool compile_counts(const RuleTable *table, Circuit *circuit) {
    uint32_t birth = 0;
    uint32_t survival = 0;
    const bool counted = rule_table_counts(table, NEIGHBOURHOOD_MOORE, &birth, &survival);
    for (uint32_t total = 0; total <= CIRCUIT_INPUTS; total++) {
        circuit->next[total][0] = birth >> total & 1 ? UINT64_MAX : 0;
        circuit->next[total][1] = survival << 1 >> total & 1 ? UINT64_MAX : 0;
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
    }
}

static void compile(const RuleTable *table, bool alternates, bool wants_diagram, Circuit *circuit) {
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
    if (circuit->form == CIRCUIT_GENERAL && wants_diagram) {
        circuit->diagram = small_diagram(table);
        reuse_wires(&circuit->diagram);
    }
}

void circuit_compile(const Rule *rule, bool wants_diagram, Circuit circuits[2]) {
    const RuleTable even = rule_table_at(rule, 0);
    const RuleTable odd = rule_table_at(rule, 1);
    compile(&even, rule_alternates(rule), wants_diagram, &circuits[0]);
    circuits[1] = circuits[0];
    if (rule_alternates(rule)) {
        compile(&odd, true, wants_diagram, &circuits[1]);
    }
}
