/* Cuts a table of numbers into rows, and a row into the words of its cells. */
#pragma once

#include "core/base/span.h"

typedef struct RowScanner {
    Span rest;
    bool is_matlab; /* a semicolon ends a row, as a line end does */
} RowScanner;

typedef struct TableRow {
    Span cells;   /* without what encloses the row, and without separators at its end */
    char opening; /* the bracket or the bar before it, or 0 */
    bool follows_empty_line;
} TableRow;

/* Passes over empty rows, comments and the lines that rule a table. */
bool row_scanner_next(RowScanner *scanner, TableRow *row);

/* What stands between the row's cells: a semicolon, a bar, a tab, a comma, or else a space. */
char table_row_separator(Span cells);
/* The word is empty for an empty cell, which spaces cannot make. */
bool table_row_take_word(Span *cells, char separator, Span *word);
