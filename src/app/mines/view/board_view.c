#include "app/mines/view/board_view.h"

#include <math.h>
#include <string.h>

#define LARGEST_TILE 72.0F
#define COMFORTABLE_TILE 24.0F
#define SMALLEST_MARKED_TILE 11.0F

/* The numbers of a short proof lie this close to its cell. */
enum { PROOF_REACH = 3 };

void board_view_init(BoardView *view) {
    view->grid = grid_view_make(LARGEST_TILE);
    view->grid.wheel_off_when_fitted = true;
}

void board_view_reset(BoardView *view, MineSize size) {
    grid_view_set_size(&view->grid, size.width, size.height);
    view->is_new = true;
    view->press = PRESS_NONE;
    view->ripple.start = 0;
}

bool board_view_is_tiny(const BoardView *view) {
    return grid_cell_size(&view->grid) < SMALLEST_MARKED_TILE;
}

static int32_t present_size(const GridView *grid) {
    return grid->fitted ? 0 : (int32_t)lround(grid->target_zoom / grid->scale);
}

static void zoom_on(BoardView *view, float size, Cell cell) {
    GridView *grid = &view->grid;
    grid->fitted = false;
    grid->camera.zoom = grid->target_zoom = roundf(size * grid->scale);
    grid_view_centre_on(grid, box_of_cell(cell.x, cell.y));
    view->seen_size = present_size(grid);
}

void board_view_reveal(BoardView *view, Cell cell) {
    GridView *grid = &view->grid;
    if (board_view_is_tiny(view)) {
        zoom_on(view, COMFORTABLE_TILE, cell);
        return;
    }
    const Box reach = {cell.x - PROOF_REACH, cell.y - PROOF_REACH, cell.x + PROOF_REACH,
                       cell.y + PROOF_REACH};
    const Box around = box_overlap(reach, grid->content);
    grid_view_reveal(grid, (GridCell){around.left, around.top});
    grid_view_reveal(grid, (GridCell){around.right, around.bottom});
    grid_view_reveal(grid, to_grid_cell(cell));
}

void board_view_put_cursor(BoardView *view, Cell cell) {
    view->grid.cursor = to_grid_cell(cell);
    view->grid.cursor_shown = true;
    grid_view_reveal(&view->grid, view->grid.cursor);
}

/* Its last move, or else where to begin. */
static Cell place_of_play(const MineGame *game) {
    if (game->played > 0) {
        return game->moves[game->played - 1].cell;
    }
    return mine_game_is_laid(game) ? game->start : mine_size_middle(game->size);
}

static void place_camera(BoardView *view, const MineGame *game, int32_t chosen_size) {
    if (chosen_size > 0) {
        zoom_on(view, (float)chosen_size, place_of_play(game));
    }
    if (board_view_is_tiny(view)) {
        board_view_reveal(view, place_of_play(game));
    }
}

int32_t board_view_tick(BoardView *view, const MineDocument *board, int32_t chosen_size, Ui *ui) {
    const bool is_game = board->kind == MINE_DOCUMENT_GAME;
    if (view->is_new && view->grid.camera.area.right == 0) {
        ui_redraw_at(ui, 0); /* the grid learns its area in this pass */
    } else if (view->is_new) {
        view->is_new = false;
        if (is_game) {
            place_camera(view, &board->game, chosen_size);
        }
    } else if (is_game && present_size(&view->grid) != view->seen_size) {
        chosen_size = present_size(&view->grid);
    }
    view->seen_size = present_size(&view->grid);
    return chosen_size;
}

void board_view_start_ripple(BoardView *view, const MinePosition *position, Cell centre, double now) {
    view->ripple.start = now;
    view->ripple.centre = centre;
    memcpy(view->ripple.tiles, position->tiles, mine_size_cells(position->size));
}
