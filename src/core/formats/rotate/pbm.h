/* Netpbm's bitmaps: P1, which is text, and P4, which is packed. A set bit is black. */
#pragma once

#include "core/formats/format.h"
#include "core/rotate/figure.h"

/* For decoded text; P4 is known by its signature. Claims PGM and PPM too, so as to refuse them by name. */
Format pbm_detect(Span text);

bool pbm_read(Span bytes, Figure *figure, Error *error);
/* As P4. */
void pbm_write(const BitGrid *grid, Buffer *out);
/* As P1, for where only text will do. */
void pbm_write_plain(const BitGrid *grid, Buffer *out);
