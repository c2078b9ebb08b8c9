/* A rule table as boolean logic, which a kernel applies to hundreds of cells at once. */
#pragma once

#include "core/life/rule/rule.h"

/* From the fastest to the most general. */
typedef enum CircuitForm {
    CIRCUIT_CONWAY,  /* adders, and four gates for B3/S23 */
    CIRCUIT_COUNTS,  /* the same adders, and a look-up by their sum */
    CIRCUIT_GENERAL, /* a table, or without instructions for one, a binary decision diagram */
} CircuitForm;

enum {
    CIRCUIT_INPUTS = 9,
    /* A diagram's layers hold at most 1, 2, 4, 8, 16, 32, 64, 12 and 2 gates. */
    CIRCUIT_MAX_GATES = 141,
    /* Wires 0 and 1 carry those constants. */
    CIRCUIT_MAX_WIRES = CIRCUIT_MAX_GATES + 2,
};

/* Passes on one of two wires, as its layer's cell is dead or alive. */
typedef struct DiagramGate {
    uint8_t if_dead;
    uint8_t if_alive;
    uint8_t output;
} DiagramGate;

typedef struct DiagramLayer {
    uint8_t cell; /* from 0 to 8, in reading order */
    uint8_t end;  /* its gates follow the previous layer's, and end here */
} DiagramLayer;

typedef struct Diagram {
    DiagramLayer layers[CIRCUIT_INPUTS];
    DiagramGate gates[CIRCUIT_MAX_GATES];
    uint8_t output;
} Diagram;

typedef struct Circuit {
    CircuitForm form;
    /* For CIRCUIT_COUNTS: all ones or all zeros, by the live cells among all nine and then by the centre. */
    uint64_t next[CIRCUIT_INPUTS + 1][2];
    /* For CIRCUIT_GENERAL. Take each row of three as a number whose lowest bit is the west. For two rows,
     * byte `upper` + 8 * `lower` of a table holds the next state of that row's cell, in the bit of its third
     * row. */
    uint8_t upper_table[64];
    uint8_t lower_table[64];
    Diagram diagram;
} Circuit;

/* Fills a circuit for even generations and one for odd ones. Both have the same form. Finding a small
 * diagram takes as long as a short run, so it is left out for a kernel that has no use for one. */
void circuit_compile(const Rule *rule, bool wants_diagram, Circuit circuits[2]);

static inline uint8_t diagram_gate_count(const Diagram *diagram) {
    return diagram->layers[CIRCUIT_INPUTS - 1].end;
}
