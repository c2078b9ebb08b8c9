#include "core/life/rule/decision_tree.h"

#include "core/life/store/leaf.h"

#include <string.h>

/* As the format has them. Four neighbours are the last five. */
static const CellOffset TREE_INPUTS[MOST_INPUTS] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1},
                                                    {-1, 0},  {1, 0},  {0, 1},  {0, 0}};

bool decision_tree_add(DecisionTree *tree, const uint32_t entries[], uint32_t *node, Error *error) {
    const size_t states = (size_t)tree->states;
    if (tree->size + states > DECISION_ENTRY_LIMIT) {
        return FAIL(error, "its tree is past the limit of 2^24 entries");
    }
    if (!ARRAY_RESERVE(tree->entries, tree->capacity, tree->size + states)) {
        return error_out_of_memory(error);
    }
    *node = (uint32_t)tree->size;
    memcpy(tree->entries + tree->size, entries, states * sizeof *entries);
    tree->size += states;
    return true;
}

bool section_next_line(LineScanner *lines, Span *line) {
    while (lines_next_filled(lines, line)) {
        *line = span_trim(span_head(*line, span_find(*line, '#')));
        if (line->size > 0) {
            return true;
        }
    }
    return false;
}

static bool read_header(LineScanner *lines, DecisionTree *tree, int64_t *nodes, Error *error) {
    int64_t states = 0;
    int64_t neighbours = 0;
    Span line;
    for (int32_t i = 0; i < 3 && section_next_line(lines, &line); i++) {
        int64_t *value = span_take(&line, "num_states")      ? &states
                         : span_take(&line, "num_neighbors") ? &neighbours
                         : span_take(&line, "num_nodes")     ? nodes
                                                             : NULL;
        if (!value || !span_take(&line, "=") || !span_take_integer(&line, value)) {
            break;
        }
    }
    if (states < 2 || states > MOST_STATES || (neighbours != 4 && neighbours != 8) || *nodes < 1) {
        return FAIL(error, "expected num_states from 2 to 256, num_neighbors of 4 or 8, and num_nodes");
    }
    tree->states = (int32_t)states;
    tree->depth = (int32_t)neighbours + 1;
    memcpy(tree->inputs, &TREE_INPUTS[MOST_INPUTS - tree->depth], (size_t)tree->depth * sizeof(CellOffset));
    return *nodes <= DECISION_ENTRY_LIMIT / states ||
           FAIL(error, "its tree is past the limit of 2^24 entries");
}

/* `depths` has a byte for each node so far. */
static bool read_node(Span line, DecisionTree *tree, Buffer *depths, Error *error) {
    uint32_t entries[MOST_STATES];
    int64_t depth = 0;
    bool read = span_take_integer(&line, &depth) && depth >= 1 && depth <= tree->depth;
    for (int32_t i = 0; read && i < tree->states; i++) {
        int64_t value = 0;
        read = span_take_integer(&line, &value) && value >= 0 &&
               (depth == 1 ? value < tree->states
                           : (size_t)value < depths->size && depths->data[value] == depth - 1);
        entries[i] = (uint32_t)value * (depth == 1 ? 1 : (uint32_t)tree->states);
    }
    if (!read || line.size > 0) {
        return FAIL(error,
                    "expected a depth, and for each state a state or an earlier node of the depth below");
    }
    buffer_add_byte(depths, (char)depth);
    return buffer_check(depths, error) && decision_tree_add(tree, entries, &tree->root, error);
}

bool decision_tree_read(LineScanner *lines, DecisionTree *tree, Error *error) {
    Buffer depths = {0};
    int64_t nodes = 0;
    bool done = read_header(lines, tree, &nodes, error);
    for (Span line; done && section_next_line(lines, &line);) {
        done = read_node(line, tree, &depths, error);
    }
    if (done && (depths.size != (size_t)nodes || depths.data[nodes - 1] != tree->depth)) {
        done = FAIL(error, "expected {0:,} {0|node|nodes}, with the root last", nodes);
    }
    buffer_free(&depths);
    return done;
}
