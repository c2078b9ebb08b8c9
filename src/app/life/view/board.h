/* Which part of the plane is on screen, and keeping the pattern there as frames arrive. */
#pragma once

#include "app/life/worker/frame.h"
#include "ui/grid/view.h"

typedef struct LifeBoard {
    GridView view;
    bool follows;
    /* As the last frame had them. */
    uint32_t opening;
    uint32_t jumps;
    Topology grid;
    Box cells_before_jump;
} LifeBoard;

/* For each new frame. */
void life_board_update(LifeBoard *board, const Frame *frame, bool playing);

/* On each pass. The keyboard's cursor stays in view, and sets out from where a ghost is. */
void life_board_place_cursor(LifeBoard *board, const Frame *frame);

/* The pointed cell, or else the middle of the view. */
GridCell life_aim(const GridView *view);
