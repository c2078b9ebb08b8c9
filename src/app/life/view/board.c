#include "app/life/view/board.h"

#define EMPTY_VIEW ((Box){-16, -12, 15, 11})
#define LARGEST_OPEN_TILE 22.0F
#define LARGEST_BOUNDED_TILE 64.0F
#define LARGEST_SPECK 24.0 /* in pixels */

GridCell life_aim(const GridView *view) {
    GridCell cell;
    return grid_view_pointed_cell(view, &cell) ? cell : box_middle(camera_cells(&view->camera));
}

void life_board_place_cursor(LifeBoard *board, const Frame *frame) {
    GridView *view = &board->view;
    const Box seen = camera_cells(&view->camera);
    if (view->cursor_shown && !box_contains_cell(seen, view->cursor)) {
        const GridCell middle = box_middle(seen);
        view->cursor =
            !view->bounded || box_contains_cell(view->content, middle) ? middle : box_middle(view->content);
    } else if (!view->cursor_shown && frame->has_ghost && !view->bounded) {
        view->cursor = life_aim(view);
    }
}

static bool is_speck(const LifeBoard *board, Box cells) {
    const double zoom = board->view.camera.zoom;
    return zoom < 1 && (double)MAX(box_width(cells), box_height(cells)) * zoom < LARGEST_SPECK;
}

/* The cells are out of sight, or have shrunk to a speck in the jump. */
static bool is_lost(const LifeBoard *board, Box cells) {
    const bool unseen =
        !board->follows && box_is_empty(box_overlap(cells, camera_cells(&board->view.camera)));
    return !box_is_empty(cells) &&
           (unseen || (is_speck(board, cells) && !is_speck(board, board->cells_before_jump)));
}

/* Another pattern, another grid, or a jump in time that has left nothing to see. */
static bool needs_fitting(const LifeBoard *board, const Frame *frame) {
    const Topology *grid = &frame->rule.topology;
    return frame->source->opening != board->opening || grid->width != board->grid.width ||
           grid->height != board->grid.height ||
           (frame->jumps != board->jumps && is_lost(board, frame->cells));
}

void life_board_update(LifeBoard *board, const Frame *frame, bool playing) {
    GridView *view = &board->view;
    grid_view_set_content(view, box_is_empty(frame->outline) ? EMPTY_VIEW : frame->outline);
    view->bounded = frame->rule.topology.width > 0 && frame->rule.topology.height > 0;
    view->largest_fit = view->bounded ? LARGEST_BOUNDED_TILE : LARGEST_OPEN_TILE;
    const bool was_hexagonal = view->camera.is_hexagonal;
    view->camera.is_hexagonal = frame->rule.neighbourhood == NEIGHBOURHOOD_HEXAGONAL;
    if (needs_fitting(board, frame) || (view->fitted && view->camera.is_hexagonal != was_hexagonal)) {
        grid_view_fit(view);
    } else if (board->follows) {
        view->camera.x = frame->camera.x;
        view->camera.y = frame->camera.y;
    }
    board->opening = frame->source->opening;
    board->jumps = frame->jumps;
    board->grid = frame->rule.topology;
    if (!frame->is_moving || playing) {
        board->cells_before_jump = frame->cells;
    }
}
