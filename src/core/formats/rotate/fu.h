/* The upside-down character exercise (PTA L1-054): a line of a fill character and N, then N rows of `@` and
 * spaces. Short rows and missing last rows are filled with spaces. */
#pragma once

#include "core/formats/format.h"
#include "core/rotate/character.h"
#include "core/rotate/figure.h"

/* "No need to turn it": the answer's first line when the half turn changes nothing. */
#define FU_UNCHANGED "bu yong dao le"

Format fu_detect(Span text);

bool fu_read(Span text, Figure *figure, Character *fill, Error *error);
/* The exercise's input again. The grid is square. */
void fu_write(const BitGrid *grid, Character fill, Buffer *out);
/* The exercise's answer: the grid upside down, drawn with `fill`. */
bool fu_write_answer(const BitGrid *grid, Character fill, Buffer *out, Error *error);
