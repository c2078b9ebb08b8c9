#include "app/mines/view/preview.h"

#include "core/mines/session/document.h"

static ColorRole color_of_tile(MineTile tile) {
    switch (tile) {
    case MINE_TILE_HIDDEN: return COLOR_TILE_RAISED;
    case MINE_TILE_FLAGGED: return COLOR_BAD;
    default: return tile == 0 ? COLOR_TILE : (ColorRole)(COLOR_DIGIT_1 + tile - 1);
    }
}

static ColorRole color_of_cell(const MineDocument *board, Cell cell) {
    const MineGame *game = &board->game;
    if (board->kind == MINE_DOCUMENT_LAYOUT) {
        return bit_grid_get(&board->layout, cell.x, cell.y) ? COLOR_BAD : COLOR_TILE;
    }
    if (mine_game_is_over(game) && mine_board_has_mine(&game->board, cell)) {
        return game->state == MINE_GAME_WON ? COLOR_GOOD : COLOR_BAD;
    }
    return color_of_tile(mine_position_at(mine_document_position(board), cell));
}

static Message caption_of(const MineDocument *board) {
    static const MessageId kinds[] = {PHRASE("not begun"), PHRASE("being edited"), PHRASE("a position")};
    const MineSize size = mine_document_size(board);
    const double cleared = board->game.opened / (double)MAX(size.width * size.height - size.mines, 1);
    Message caption =
        MESSAGE("{0} × {1}, {2} {2|mine|mines} · {3}", size.width, size.height, size.mines,
                argument_phrase(kinds[board->kind]), cleared, (double)board->game.milliseconds / 1000);
    switch (board->game.state) {
    case MINE_GAME_PLAYING:
        caption.id = PHRASE("{0} × {1}, {2} {2|mine|mines} · {4:%} cleared so far");
        break;
    case MINE_GAME_WON: caption.id = PHRASE("{0} × {1}, {2} {2|mine|mines} · won in {5:.2} s"); break;
    case MINE_GAME_LOST:
        caption.id = PHRASE("{0} × {1}, {2} {2|mine|mines} · lost with {4:%} cleared");
        break;
    case MINE_GAME_READY: break;
    }
    return caption;
}

void mines_preview(void *work, Preview *preview) {
    const MineSize size = mine_document_size(work);
    const int32_t step = preview_fit(preview, size.width, size.height);
    for (int32_t i = 0; i < preview->width * preview->height; i++) {
        preview->colors[i] =
            (uint8_t)color_of_cell(work, (Cell){i % preview->width * step, i / preview->width * step});
    }
    preview->caption = caption_of(work);
}
