#include "app/mines/view/board.h"

#include "app/mines/options.h"
#include "app/mines/view/icons.h"
#include "app/mines/view/marks.h"
#include "app/mines/view/words.h"
#include "core/formats/mines/fields.h"

#include <math.h>

#define RIPPLE_SECONDS 0.24

enum { RISK_SHADES = 32 };

/* What a tile shows. An open one is its number. */
typedef enum Face {
    FACE_HIDDEN = MINE_TILE_HIDDEN,
    FACE_FLAG = MINE_TILE_FLAGGED,
    FACE_WRONG_FLAG,
    FACE_MINE,
    FACE_FATAL_MINE,
    FACE_WON_FLAG,
    FACE_SAFE,
    FACE_CERTAIN_MINE,
    FACE_RISK, /* and the shades after it, from the safest */
} Face;

typedef struct FaceLook {
    const Icon *icon;
    ColorRole fill;
    ColorRole ink;
} FaceLook;

static const FaceLook LOOKS[FACE_RISK] = {
    [FACE_HIDDEN] = {NULL, COLOR_TILE_RAISED, COLOR_TEXT},
    [FACE_FLAG] = {&MINES_ICON_FLAG, COLOR_TILE_RAISED, COLOR_BAD},
    [FACE_WRONG_FLAG] = {&MINES_ICON_FLAG, COLOR_WARNING_SOFT, COLOR_WARNING},
    [FACE_MINE] = {&MINES_ICON_MINE, COLOR_BAD_SOFT, COLOR_TEXT},
    [FACE_FATAL_MINE] = {&MINES_ICON_MINE, COLOR_BAD, COLOR_WINDOW},
    [FACE_WON_FLAG] = {&MINES_ICON_FLAG, COLOR_GOOD_SOFT, COLOR_GOOD},
    [FACE_SAFE] = {&ICON_CHECK, COLOR_GOOD_SOFT, COLOR_GOOD},
    [FACE_CERTAIN_MINE] = {&MINES_ICON_MINE, COLOR_BAD_SOFT, COLOR_BAD},
};

/* What one frame shows. */
typedef struct Board {
    const BoardView *view;
    const GridView *grid; /* the view's */
    MineActivity activity;
    const MinePosition *position;
    const MineGame *game;     /* or NULL */
    const MineAnalysis *odds; /* or NULL */
    bool dims_finished;
} Board;

static Color digit_color(const Ui *ui, int32_t number) {
    return ui_color(ui, (ColorRole)(COLOR_DIGIT_1 + number - 1));
}

static void draw_number(const GridView *grid, Ui *ui, Cell cell, int32_t number) {
    if (number > 0) {
        const char digit[] = {(char)('0' + number), '\0'};
        grid_draw_label(grid, ui, to_grid_cell(cell), digit, digit_color(ui, number));
    }
}

static void fill_palette(const Ui *ui, bool tiny, Color palette[256]) {
    const Color open = ui_color(ui, COLOR_TILE);
    for (int32_t number = 0; number <= MINE_TILE_EIGHT; number++) {
        palette[number] = tiny && number > 0 ? color_mix(open, digit_color(ui, number), 0.45F) : open;
    }
    for (int32_t face = FACE_HIDDEN; face < FACE_RISK; face++) {
        palette[face] = ui_color(ui, tiny && LOOKS[face].icon ? LOOKS[face].ink : LOOKS[face].fill);
    }
    for (int32_t shade = 0; shade < RISK_SHADES; shade++) {
        const float risk = (float)shade / RISK_SHADES;
        const float eased = risk * risk * (3 - 2 * risk); /* the ordinary risk of most cells stays calm */
        palette[FACE_RISK + shade] = color_mix(palette[FACE_HIDDEN], ui_color(ui, COLOR_TILE_RISKY), eased);
    }
}

static Face face_after_game(const MineGame *game, Cell cell, bool flagged) {
    if (game->state == MINE_GAME_WON) {
        return FACE_WON_FLAG;
    }
    if (!mine_board_has_mine(&game->board, cell)) {
        return flagged ? FACE_WRONG_FLAG : FACE_HIDDEN;
    }
    return flagged ? FACE_FLAG : cell_equals(cell, game->fatal) ? FACE_FATAL_MINE : FACE_MINE;
}

static Face face_by_odds(const MineAnalysis *odds, Cell cell, bool flagged) {
    switch (mine_analysis_verdict(odds, cell)) {
    case MINE_VERDICT_SAFE: return flagged ? FACE_WRONG_FLAG : FACE_SAFE;
    case MINE_VERDICT_MINE: return flagged ? FACE_FLAG : FACE_CERTAIN_MINE;
    case MINE_VERDICT_UNCERTAIN:
        return flagged ? FACE_FLAG
                       : (Face)(FACE_RISK + (int32_t)(mine_analysis_chance(odds, cell) * (RISK_SHADES - 1)));
    default: return flagged ? FACE_FLAG : FACE_HIDDEN;
    }
}

static Face face_of(const Board *board, Cell cell) {
    const MineTile tile = mine_position_at(board->position, cell);
    if (board->activity == MINE_PAUSED) {
        return FACE_HIDDEN;
    }
    if (mine_tile_is_open(tile)) {
        return (Face)tile;
    }
    if (board->game && mine_game_is_over(board->game)) {
        return face_after_game(board->game, cell, tile == MINE_TILE_FLAGGED);
    }
    return board->odds ? face_by_odds(board->odds, cell, tile == MINE_TILE_FLAGGED) : (Face)tile;
}

/* One with too many flags is ringed as well as red. */
static void draw_open_cell(const Board *board, Ui *ui, Cell cell, int32_t number) {
    const char digit[] = {(char)('0' + number), '\0'};
    const int32_t flags = mine_position_around(board->position, cell, MINE_TILE_FLAGGED).count;
    if (flags > number) {
        grid_draw_tile(board->grid, ui, to_grid_cell(cell), ui_color(ui, COLOR_BAD_SOFT));
        grid_draw_ring(board->grid, ui, box_of_cell(cell.x, cell.y), ui_color(ui, COLOR_BAD));
        grid_draw_label(board->grid, ui, to_grid_cell(cell), digit, ui_color(ui, COLOR_BAD));
    } else if (board->dims_finished && number > 0 && flags == number &&
               mine_position_around(board->position, cell, MINE_TILE_HIDDEN).count == 0) {
        grid_draw_label(board->grid, ui, to_grid_cell(cell), digit, ui_color(ui, COLOR_TEXT_DISABLED));
    } else {
        draw_number(board->grid, ui, cell, number);
    }
}

/* Smaller and lighter than a number, so that the two are never confused. */
static void draw_chance(const Board *board, Ui *ui, Cell cell) {
    const float size = grid_cell_size(board->grid);
    const long percent = lround(mine_analysis_chance(board->odds, cell) * 100);
    const TextStyle style = {.size = size < 34 ? size * 0.48F : fmaxf(size * 0.27F, 12),
                             .align = ALIGN_CENTRE,
                             .color = ui_color(ui, COLOR_TEXT)};
    if (size >= 15 && !mine_position_is_far(board->position, cell)) {
        const Rect tile = grid_tile_rect(board->grid, to_grid_cell(cell));
        const long shown = CLAMP(percent, 1, 99);
        const bool bare = size < 34 && shown >= 10; /* no room for the sign, and no number has two digits */
        ui_label(ui, rect_inset(tile, -2, 0), bare ? SAY(ui, "{0}", shown) : SAY(ui, "{0}%", shown), style);
    }
}

static void draw_face(const Board *board, Ui *ui, Cell cell, Face face) {
    if (face < FACE_HIDDEN) {
        draw_open_cell(board, ui, cell, (int32_t)face);
    } else if (face >= FACE_RISK) {
        draw_chance(board, ui, cell);
    } else if (face == FACE_WRONG_FLAG) {
        mines_draw_crossed_flag(board->grid, ui, cell);
    } else if (LOOKS[face].icon) {
        grid_draw_icon(board->grid, ui, to_grid_cell(cell), LOOKS[face].icon, ui_color(ui, LOOKS[face].ink));
    }
}

/* The lid of a newly opened tile shrinks away, the later the further it lies from the click. */
static void draw_lid(const BoardView *view, Ui *ui, Cell cell, float progress) {
    const Cell centre = view->ripple.centre;
    const float delay = fminf(hypotf((float)(cell.x - centre.x), (float)(cell.y - centre.y)) / 16, 0.6F);
    const float left = 1 - CLAMP((progress - delay) / 0.4F, 0, 1);
    const Rect tile = grid_tile_rect(&view->grid, to_grid_cell(cell));
    const float inset = tile.width * 0.3F * (1 - left);
    if (left > 0) {
        canvas_round(&ui->canvas, rect_inset(tile, inset, inset), grid_tile_radius(&view->grid),
                     color_faded(ui_color(ui, COLOR_TILE_RAISED), left));
    }
}

/* The first cell of a viewport's block, counted row by row. */
static Cell cell_of_block(Viewport viewport, int32_t index) {
    const int64_t x = viewport.x + index % viewport.width;
    const int64_t y = viewport.y + index / viewport.width;
    return to_board_cell((GridCell){x << viewport.level, y << viewport.level});
}

static void draw_faces(const Board *board, Ui *ui, Viewport viewport, const uint8_t faces[]) {
    const Ripple *ripple = &board->view->ripple;
    const float progress = ripple->start > 0 ? ui_animation(ui, ripple->start, RIPPLE_SECONDS) : 1;
    for (int32_t i = 0; i < viewport.width * viewport.height; i++) {
        const Cell cell = cell_of_block(viewport, i);
        draw_face(board, ui, cell, (Face)faces[i]);
        if (progress < 1 && faces[i] < FACE_HIDDEN &&
            ripple->tiles[mine_size_index(board->position->size, cell)] >= MINE_TILE_HIDDEN) {
            draw_lid(board->view, ui, cell, progress);
        }
    }
}

static Neighbours pressed_cells(const Board *board) {
    if (board->view->press == PRESS_NONE || !board->grid->hovering) {
        return (Neighbours){0};
    }
    const Cell cell = to_board_cell(board->grid->hover);
    const MineTile tile = mine_position_at(board->position, cell);
    if (mine_tile_is_open(tile)) {
        return mine_game_targets(board->game, (MineMove){MINE_ACTION_CHORD, cell, 0});
    }
    return (Neighbours){{cell}, tile == MINE_TILE_HIDDEN && board->view->press == PRESS_OPEN};
}

/* The cells that a held button pushes in, or else the one under the pointer. */
static void draw_pointer(const Board *board, Ui *ui) {
    const GridView *grid = board->grid;
    const Neighbours pressed = pressed_cells(board);
    for (int32_t i = 0; i < pressed.count; i++) {
        grid_draw_tile(grid, ui, to_grid_cell(pressed.cells[i]), ui_color(ui, COLOR_CONTROL));
    }
    const bool takes_clicks = board->activity != MINE_PAUSED && board->activity != MINE_FINISHED &&
                              board->activity != MINE_REVIEWING;
    if (!grid->hovering || grid->cursor_shown || !takes_clicks || pressed.count > 0) {
        return;
    }
    const Face face = face_of(board, to_board_cell(grid->hover));
    if (face == FACE_HIDDEN || face == FACE_FLAG) {
        grid_draw_tile(grid, ui, grid->hover, ui_color(ui, COLOR_TILE_RAISED_HOVER));
    } else if (face > FACE_FLAG || !board->game) {
        grid_draw_ring(grid, ui, box_between(grid->hover, grid->hover), ui_color(ui, COLOR_TEXT_DIM));
    }
}

static void draw_questions(const Board *board, Ui *ui) {
    for (size_t i = 0; board->activity == MINE_PLAYING && i < board->game->questions.count; i++) {
        const Cell cell = board->game->questions.items[i];
        if (face_of(board, cell) == FACE_HIDDEN) {
            grid_draw_label(board->grid, ui, to_grid_cell(cell), "?", ui_color(ui, COLOR_TEXT));
        }
    }
}

static void draw_start(const Board *board, Ui *ui) {
    const MineGame *game = board->game;
    if (game && game->kind == MINE_KIND_GIVEN && game->state == MINE_GAME_READY &&
        !mine_board_has_mine(&game->board, game->start) && face_of(board, game->start) == FACE_HIDDEN) {
        grid_draw_tile(board->grid, ui, to_grid_cell(game->start), ui_color(ui, COLOR_ACCENT));
        grid_draw_icon(board->grid, ui, to_grid_cell(game->start), &MINES_ICON_START,
                       ui_color(ui, COLOR_ON_ACCENT));
    }
}

static void draw_position(const BoardView *view, const Hints *hints, Ui *ui) {
    const MineAnalysis *odds = hints_odds(hints);
    const Board board = {.view = view,
                         .grid = &view->grid,
                         .activity = hints->session->activity,
                         .position = mine_session_shown_position(hints->session),
                         .game = mine_session_shown_game(hints->session),
                         .odds = odds && odds->kind != MINE_ANALYSIS_IMPOSSIBLE ? odds : NULL,
                         .dims_finished = mines_option(hints->advisor.document->app, MINES_DIM_FINISHED)};
    Color palette[256] = {0};
    fill_palette(ui, board_view_is_tiny(view), palette);
    const Viewport viewport = grid_view_viewport(&view->grid);
    uint8_t faces[BOARD_MOST_CELLS];
    for (int32_t i = 0; i < viewport.width * viewport.height; i++) {
        faces[i] = (uint8_t)face_of(&board, cell_of_block(viewport, i));
    }
    grid_draw_values(&view->grid, ui, viewport, faces, palette);
    draw_pointer(&board, ui);
    if (!board_view_is_tiny(view)) {
        draw_faces(&board, ui, viewport, faces);
        draw_questions(&board, ui);
    }
    draw_start(&board, ui);
}

static void draw_layout_row(const GridView *grid, const BitGrid *layout, Ui *ui, Viewport viewport,
                            int32_t y) {
    uint8_t numbers[MINE_FIELD_MAX_SIDE];
    neighbours_count_row(layout, y, numbers);
    for (int32_t x = (int32_t)viewport.x; x < viewport.x + viewport.width; x++) {
        if (bit_grid_get(layout, x, y)) {
            grid_draw_icon(grid, ui, (GridCell){x, y}, &MINES_ICON_MINE, ui_color(ui, COLOR_TEXT));
        } else {
            draw_number(grid, ui, (Cell){x, y}, numbers[x]);
        }
    }
}

static void draw_layout(const BoardView *view, const BitGrid *layout, Ui *ui) {
    const GridView *grid = &view->grid;
    const bool tiny = board_view_is_tiny(view);
    const Viewport viewport = grid_view_viewport(grid);
    grid_draw_bits(grid, ui, layout, ui_color(ui, COLOR_TILE),
                   ui_color(ui, tiny ? COLOR_BAD : COLOR_BAD_SOFT));
    for (int32_t row = 0; !tiny && row < viewport.height; row++) {
        draw_layout_row(grid, layout, ui, viewport, (int32_t)viewport.y + row);
    }
    if (grid->hovering && !grid->cursor_shown) {
        grid_draw_ring(grid, ui, box_between(grid->hover, grid->hover), ui_color(ui, COLOR_ACCENT_TEXT));
    }
}

static void draw_pause(Ui *ui, Rect area) {
    canvas_fill(&ui->canvas, area, color_faded(ui_color(ui, COLOR_STAGE), 0.7F));
    const Rect sheet = rect_centred(area, 300, 136);
    ui_popup_frame(ui, sheet, 12);
    Rect column = rect_inset(sheet, 2 * SPACE, 2.5F * SPACE);
    ui_icon(ui, rect_next_row(&column, 32), &ICON_PAUSE, ui_color(ui, COLOR_ACCENT_TEXT));
    ui_label(ui, rect_cut_top(&column, 32), SAY(ui, "Paused"),
             text_aligned(text_style(ui, TEXT_TITLE), ALIGN_CENTRE));
    ui_label(ui, column, SAY(ui, "Click or press Space to go on"),
             text_aligned(text_style(ui, TEXT_DIM), ALIGN_CENTRE));
}

void mines_draw_board(const BoardView *view, const Hints *hints, Ui *ui, Rect area) {
    const MineSession *session = hints->session;
    if (session->activity == MINE_EDITING_MINES) {
        draw_layout(view, &session->document->layout, ui);
        return;
    }
    draw_position(view, hints, ui);
    if (session->activity == MINE_PAUSED) {
        draw_pause(ui, area);
    } else {
        mines_draw_marks(view, hints, ui);
    }
}

static ColorRole preview_color(const MineDocument *work, Cell cell) {
    if (work->kind == MINE_DOCUMENT_LAYOUT) {
        return bit_grid_get(&work->layout, cell.x, cell.y) ? COLOR_BAD : COLOR_TILE;
    }
    const Face face = face_of(&(Board){.position = mine_document_position(work), .game = &work->game}, cell);
    if (face < FACE_HIDDEN) {
        return face == 0 ? COLOR_TILE : COLOR_ACCENT_SOFT;
    }
    const FaceLook look = LOOKS[face];
    return look.icon == &MINES_ICON_MINE ? COLOR_BAD : look.icon ? look.ink : look.fill;
}

void mines_preview(void *work, Preview *preview) {
    const MineSize size = mine_document_size(work);
    const int32_t step = preview_fit(preview, size.width, size.height);
    for (int32_t i = 0; i < preview->width * preview->height; i++) {
        const Cell cell = {i % preview->width * step, i / preview->width * step};
        preview->colors[i] = (uint8_t)preview_color(work, cell);
    }
    preview->caption = mines_caption(work);
}
