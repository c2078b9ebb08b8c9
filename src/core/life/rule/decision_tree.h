/* A rule of any number of states on the 3x3 neighbourhood, as a decision tree whose equal subtrees are
 * shared. Each level asks for the state of one cell. */
#pragma once

#include "core/base/error.h"

enum { MOST_INPUTS = 9, DECISION_ENTRY_LIMIT = 1 << 24 };

typedef struct CellOffset {
    int8_t x;
    int8_t y;
} CellOffset;

typedef struct DecisionTree {
    int32_t states;
    int32_t depth;
    CellOffset inputs[MOST_INPUTS]; /* the cell that each level asks about */
    /* A node is an entry for each state: where the next node starts, or at the last level the answer. */
    uint32_t *entries;
    size_t size;
    size_t capacity;
    uint32_t root;
} DecisionTree;

/* `cell` lies in a grid of states with `pitch` bytes from row to row. */
static inline uint8_t decision_tree_next(const DecisionTree *tree, const uint8_t *cell, ptrdiff_t pitch) {
    uint32_t at = tree->root;
    for (int32_t i = 0; i < tree->depth; i++) {
        at = tree->entries[at + cell[tree->inputs[i].y * pitch + tree->inputs[i].x]];
    }
    return (uint8_t)at;
}

/* Appends a node, and gives where it starts. */
bool decision_tree_add(DecisionTree *tree, const uint32_t entries[], uint32_t *node, Error *error);

/* Reads the lines of a @TREE section into a zeroed tree, whose entries are to be freed whatever the outcome.
 */
bool decision_tree_read(LineScanner *lines, DecisionTree *tree, Error *error);

/* The next line of a section that holds more than a comment, without that. */
bool section_next_line(LineScanner *lines, Span *line);
