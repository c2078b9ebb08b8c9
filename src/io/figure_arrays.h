/* Moving about among the arrays and glyphs behind a figure. On failure the figure stays as it was. */
#pragma once

#include "io/figure_source.h"

/* The table that the figure is a glyph of, with that glyph as it was when it was chosen; or NULL. */
const Figure *figure_table(const TurnedFigure *figure);
/* Whether the present array has been changed, other than by turning. */
bool figure_array_is_edited(const TurnedFigure *figure);

/* A copy of the list of works, in which the present one is up to date. NULL on failure. */
ArrayWork **figure_works(const TurnedFigure *figure, Error *error);
void figure_works_free(const TurnedFigure *figure, ArrayWork **works);

bool figure_show_glyph(TurnedFigure *figure, int32_t glyph, Error *error);
bool figure_show_array(TurnedFigure *figure, size_t index, Error *error);
/* Starts the present array afresh. */
bool figure_read_as(TurnedFigure *figure, ArrayLayout layout, Error *error);
/* As `turned_reshape`, but for every glyph of a table; unless it shifts or clears, which edits the one. */
bool figure_reshape_all(TurnedFigure *figure, Reshape reshape, Error *error);
/* Gives the figure's turns to every array that is known to be a bitmap, and counts those. */
bool figure_turn_every_array(TurnedFigure *figure, size_t *count, Error *error);

/* As `turned_flatten`, but the whole table where there is one. */
bool figure_flatten_all(const TurnedFigure *figure, Figure *flat, Error *error);
bool figure_can_rewrite(const TurnedFigure *figure);
/* It can be, and the user has asked for no other name or packing. */
bool figure_wants_rewrite(const TurnedFigure *figure);
bool figure_rewrite(const TurnedFigure *figure, SourceForm form, Buffer *out, Message *notice, Error *error);
