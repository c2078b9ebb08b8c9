/* Icons are paths on a 24 by 24 square, drawn with a round pen 2 wide, so they are smooth at any size.
 *
 *     M x y              starts a line; further pairs continue it
 *     A x y r from to    starts a line with an arc about (x, y), in degrees clockwise from the right
 *     O x y r            a circle
 *     Z                  closes the line */
#pragma once

#include "ui/draw/sprite_cache.h"

/* Known by its address, so it must be static. Either path may be NULL. */
typedef struct Icon {
    const char *lines;
    const char *solids; /* closed, and filled as well as drawn */
} Icon;

/* Fills the largest square in the middle of `rect`. */
void icon_draw(const Icon *icon, SpriteCache *cache, Canvas *canvas, Rect rect, Color color);

extern const Icon ICON_CHECK;
extern const Icon ICON_CLOSE;
extern const Icon ICON_PLUS;
extern const Icon ICON_MINUS;
extern const Icon ICON_MENU;
extern const Icon ICON_HELP;
extern const Icon ICON_FIT;
extern const Icon ICON_DOWN;
extern const Icon ICON_UP;
extern const Icon ICON_PREVIOUS;
extern const Icon ICON_NEXT;
extern const Icon ICON_PLAY;
extern const Icon ICON_PAUSE;
extern const Icon ICON_COPY;
extern const Icon ICON_TRASH;
extern const Icon ICON_WARNING;
extern const Icon ICON_FOLDER;
extern const Icon ICON_FILE;
extern const Icon ICON_HOME;
extern const Icon ICON_CLOCKWISE;
extern const Icon ICON_ANTICLOCKWISE;
extern const Icon ICON_HALF_TURN;
extern const Icon ICON_FLIP_LEFT_RIGHT;
extern const Icon ICON_FLIP_TOP_BOTTOM;
