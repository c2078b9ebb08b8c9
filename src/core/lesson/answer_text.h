/* An exercise's input or answer as rows of cells: to draw it, and to compare it with an expected output.
 *
 * A copy from a web page loses empty lines and trailing spaces, so neither counts as a difference. */
#pragma once

#include "core/grid/value_grid.h"

typedef struct AnswerSyntax {
    const char *heading;  /* a line that starts so, in any case, is no row, and begins a part; or NULL */
    const char *row_ends; /* bytes */
    const char *cells;    /* bytes, with all others passed over; NULL if every character is a cell */
    int64_t (*take_character)(Span *rest); /* only without `cells` */
} AnswerSyntax;

enum { ANSWER_GRID_MAX_SIDE = 128 };

/* The characters of one part, from 0. The grid is empty if it would be too large. */
bool answer_read_grid(Span text, const AnswerSyntax *syntax, size_t part, ValueGrid *grid, Error *error);

/* The first one. A zeroed one means that the texts agree. */
typedef struct AnswerDifference {
    Message description;
    size_t part;
    bool has_cell;
    Cell cell; /* in our answer */
} AnswerDifference;

AnswerDifference answer_compare(Span ours, Span expected, const AnswerSyntax *syntax);
