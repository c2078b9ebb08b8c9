/* A matrix in nested brackets, such as [[0,1],[1,1]].
 *
 * People bring one from judges, source code and JSON, so the reader passes over comments inside it and the
 * text around it, unless that holds a second matrix. Braces and parentheses serve as brackets, and spaces as
 * commas.
 * `[]` is a grid of 0 by 0, and `[[]]` one row of no cells. */
#pragma once

#include "core/base/file_format.h"
#include "core/formats/matrix/cells.h"

bool matrix_brackets_detect(Span text);
/* Such as [1,0] or [[a,b]], which was meant as a matrix and is none. */
bool matrix_brackets_resemble(Span text);
/* Says which matrix was taken, if lines of other text follow it. Else its id is NULL. */
Message matrix_brackets_notice(Span text);
bool matrix_brackets_walk(Span text, MatrixCells *cells, MatrixLayout *layout, Error *error);
