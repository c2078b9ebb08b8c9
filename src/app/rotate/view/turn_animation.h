/* A turn or a flip on its way. The figure is already turned; this is only how it is seen to get there. */
#pragma once

#include "app/rotate/view/scene.h"

typedef struct TurnAnimation {
    Orientation move; /* ORIENTATION_NONE at rest */
    double start;
    float first_scale; /* the old size of a tile over the new */
} TurnAnimation;

/* Also turns `grid`, which has the size from before the move: its cursor and a close view stay on their
 * cells. */
TurnAnimation turn_animation_start(Orientation move, GridView *grid, double now);
/* False, with nothing drawn, once it has come to rest. */
bool turn_animation_draw(const TurnAnimation *animation, const Scene *scene, Ui *ui, Rect area);

/* The part `fraction` of a move, about the middle: a turn sweeps round, and a flip folds through its axis. */
Transform turn_transform(Orientation move, float fraction);
