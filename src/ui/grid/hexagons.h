/* A value per cell, to pixels, for a camera that is hexagonal. */
#pragma once

#include "ui/grid/raster.h"

/* Gaps, and all beyond the viewport, get the background. */
void hexagons_draw(Canvas *canvas, const Camera *camera, const Raster *raster);
