/* A figure between runs, with the source behind it. docs/stored-formats.md describes the text. */
#pragma once

#include "io/figure_source.h"

bool figure_from_stored(Span text, TurnedFigure *figure, Error *error);
bool figure_store(const TurnedFigure *figure, const FigureStyle *style, Buffer *out, Error *error);
