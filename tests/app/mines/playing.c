#include "app/mines/playing.h"

#include "app/mines/tab.h"
#include "core/formats/mines/fields.h"
#include "support/mine_games.h"

App *playing_start(const char *rows) {
    BitGrid layout = test_layout(rows);
    Buffer text = {0};
    mine_field_write(&layout, &text);
    bit_grid_free(&layout);
    return driver_start("mines", test_file("field.txt", test_keep(&text)));
}

void playing_choose_level(App *app, const char *label) {
    driver_click_widget(app, ui_id("mines.level"));
    driver_click_text(app, label);
}

App *playing_start_ranked(void) {
    App *app = driver_start("mines", NULL);
    playing_choose_level(app, "Intermediate: 16 × 16, 40 mines");
    driver_click_cell(app, 8, 8, MOUSE_LEFT);
    return app;
}

const char *playing_view(App *app) {
    LineScanner lines = {.rest = span_of(driver_copied(app))};
    Buffer view = {0};
    for (Span line; lines_next(&lines, &line);) {
        buffer_add_text(&view, lines.number > 2 ? "/" : "");
        buffer_add(&view, span_head(line, lines.number > 1 ? line.size : 0));
    }
    return test_keep(&view).data;
}

void playing_choose(App *app, const char *label) {
    driver_keys(app, "F10");
    driver_click_text(app, label);
}

void playing_click_all(App *app, bool mines) {
    const MineGame *game = &((const MinesTab *)driver_document(app)->state)->session.document->game;
    for (size_t i = 0; i < mine_size_cells(game->size) && !mine_game_is_over(game); i++) {
        const Cell cell = mine_size_cell(game->size, i);
        if (mine_position_at(&game->position, cell) == MINE_TILE_HIDDEN &&
            mine_board_has_mine(&game->board, cell) == mines) {
            driver_click_cell(app, cell.x, cell.y, MOUSE_LEFT);
        }
    }
}
