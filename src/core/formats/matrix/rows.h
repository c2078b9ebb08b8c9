/* A matrix as rows of numbers, from a spreadsheet, a judge, NumPy, MATLAB or a program's printout.
 *
 * The first row decides what parts the cells, so that `1,5;2,5` is refused and never read as four numbers. A
 * label, a title, comments and a line with the size may come first. */
#pragma once

#include "core/base/file_format.h"
#include "core/formats/matrix/cells.h"

bool matrix_rows_detect(Span text);
/* True for nothing but rows such as 0110, which are a drawing as much as a matrix. */
bool matrix_rows_are_drawing(Span text);
/* Says what was left out or may be meant otherwise. Its id is NULL if nothing was. */
Message matrix_rows_notice(Span text);
bool matrix_rows_walk(Span text, MatrixCells *cells, MatrixLayout *layout, Error *error);
