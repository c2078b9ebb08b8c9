/* Moves the camera where a board is too large to be read whole. */
#include "app/mines/mines.h"
#include "ui/grid/tiles.h"

#include <math.h>

#define COMFORTABLE_TILE 24.0F
#define SMALLEST_MARKED_TILE 11.0F

/* The numbers of a short proof lie this close to its cell. */
enum { PROOF_REACH = 3 };

bool mines_tiles_are_tiny(const Mines *mines) {
    return grid_cell_size(&mines->view) < SMALLEST_MARKED_TILE;
}

void mines_bring_into_view(Mines *mines, Cell cell) {
    GridView *view = &mines->view;
    const GridCell centre = mines_grid_cell(cell);
    if (mines_tiles_are_tiny(mines)) {
        view->fitted = false;
        view->camera.zoom = view->target_zoom = roundf(COMFORTABLE_TILE * view->scale);
        grid_view_centre_on(view, box_between(centre, centre));
        return;
    }
    const MineSize size = mine_document_size(mines->work);
    grid_view_reveal(view, (GridCell){MAX(cell.x - PROOF_REACH, 0), MAX(cell.y - PROOF_REACH, 0)});
    grid_view_reveal(view, (GridCell){MIN(cell.x + PROOF_REACH, size.width - 1),
                                      MIN(cell.y + PROOF_REACH, size.height - 1)});
    grid_view_reveal(view, centre);
}

/* Its last move, or else where to begin. */
static Cell place_of_play(const MineGame *game) {
    if (game->played > 0) {
        return game->moves[game->played - 1].cell;
    }
    return mine_game_is_laid(game) ? game->start : mine_size_middle(game->size);
}

void mines_tick_camera(Mines *mines, Ui *ui) {
    if (!mines->view_is_new) {
        return;
    }
    if (mines->view.camera.area.right == 0) {
        ui_redraw_at(ui, 0); /* the view learns its area in this pass */
        return;
    }
    mines->view_is_new = false;
    if (mines->work->kind == MINE_DOCUMENT_GAME && mines_tiles_are_tiny(mines)) {
        mines_bring_into_view(mines, place_of_play(&mines->work->game));
    }
}
