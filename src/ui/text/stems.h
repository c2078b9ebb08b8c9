/* Letters in whole pixels with upright strokes of one width. FreeType fits our fonts' level strokes to the
 * pixel rows, but leaves the upright ones to fall where they may: of an H's two, one would come out twice as
 * thick as the other. */
#pragma once

#include "ui/draw/sprite_cache.h"

/* The commonest length of a row's stretches of ink. */
int32_t stems_measure(const Mask *wide);
/* `wide` is a glyph drawn `stretch` times too wide, with stems of `stem` columns. Its pixels come back wholly
 * set or wholly clear. */
Mask stems_snap(const Mask *wide, int32_t stem, int32_t stretch);
/* A level stroke that is too thin for either of two rows would vanish. It goes to the row that has more of
 * it. */
void stems_keep_hairlines(Mask *wide);
