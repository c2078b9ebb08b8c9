/* Rows of cells drawn in characters: which mark is alive, and what a space means.
 *
 * On a background mark, blanks only part the cells. With no such mark, a space is a dead cell. */
#pragma once

#include "core/base/error.h"

/* Detection looks at so many bytes, and a list of strings starts within them. */
enum { DRAWING_START_SIZE = 1 << 16 };

/* Gives the rows of a text: its lines, or the strings of a list such as [".x", "x."]. */
typedef struct DrawingRows {
    LineScanner lines;
    bool is_quoted;
} DrawingRows;

/* Passes over a label such as `Generation 1:`, and a line with the two sides. */
DrawingRows drawing_rows(Span text);
/* Comments and empty lines come too. */
bool drawing_next_row(DrawingRows *rows, Span *row);

/* Whether a line is something other than a row. */
typedef bool CommentTest(Span line);

typedef struct Drawing {
    Codepoint live; /* or 0, if no cell is */
    Codepoint dead; /* a background mark, a space, or a tab that ends each cell */
    size_t indent;  /* in characters, on spaces */
    size_t step;    /* the characters to a cell, on spaces */
    int64_t rows;
    Message warning; /* its id is NULL unless the drawing may be meant otherwise */
} Drawing;

/* Fails on a character that is no mark, and on marks or blanks that could mean two things. */
bool drawing_survey(DrawingRows rows, CommentTest *is_comment, Drawing *drawing, Error *error);
/* Consumes up to 64 cells of a row that `drawing_start_row` gave. The first is the lowest bit. */
uint64_t drawing_take_cells(const Drawing *drawing, Span *row);
Span drawing_start_row(const Drawing *drawing, Span line);

/* True if the line is not blank and holds nothing but marks and blanks. */
bool drawing_is_row(Span line);
