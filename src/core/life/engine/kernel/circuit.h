/* A rule table as boolean logic, which a kernel applies to hundreds of cells at once. */
#pragma once

#include "core/life/rule/rule.h"

/* From the fastest to the most general. */
typedef enum CircuitForm {
    CIRCUIT_CONWAY,  /* adders, and four gates for B3/S23 */
    CIRCUIT_COUNTS,  /* the same adders, and a polynomial in their sum */
    CIRCUIT_GENERAL, /* a table of all nine cells */
} CircuitForm;

enum { CIRCUIT_INPUTS = 9 };

typedef struct Circuit {
    CircuitForm form;
    /* For CIRCUIT_COUNTS. Take the live cells among all nine in binary. The next state is the exclusive or of
     * the terms whose numbers have no bit that this count lacks. A term's bit 0 is for a dead centre, and its
     * bit 1 for a live one. */
    uint8_t terms[CIRCUIT_INPUTS + 1];
    /* For CIRCUIT_GENERAL. Take each row of three as a number whose lowest bit is the west. For two rows,
     * byte `upper` + 8 * `lower` of a table holds the next state of that row's cell, in the bit of its third
     * row. */
    uint8_t upper_table[64];
    uint8_t lower_table[64];
    /* The same for processors that look up only 16 bytes. Two cells side by side both see the square of
     * themselves and those above them, which picks the byte. The table is picked by which of the two it is,
     * and by the other cell of each of those rows. The third row again picks the bit. */
    uint8_t square_tables[2][4][16];
} Circuit;

/* Fills a circuit for even generations and one for odd ones. Both have the same form. */
void circuit_compile(const Rule *rule, Circuit circuits[2]);
