/* Each part of a proof has a shape as well as a colour: a ring for a marked number, stripes for a shaded
 * cell, a tick for a safe one and a mine for a mine. */
#include "app/mines/view/marks.h"

#include "app/mines/view/groups.h"
#include "app/mines/view/icons.h"
#include "ui/widgets/controls.h"

#include <math.h>

const NoteLook MINES_NOTE_LOOKS[MINE_NOTE_KIND_COUNT] = {
    [MINE_NOTE_FORCED_GUESS] = {PHRASE("Forced guesses"), "?", COLOR_ACCENT_TEXT, TONE_ACCENT},
    [MINE_NOTE_POOR_GUESS] = {PHRASE("Poor guesses"), "?!", COLOR_WARNING, TONE_WARNING},
    [MINE_NOTE_NEEDLESS_GUESS] = {PHRASE("Needless guesses"), "!", COLOR_WARNING, TONE_WARNING},
    [MINE_NOTE_KNOWN_MINE] = {PHRASE("Provable mines opened"), "!!", COLOR_BAD, TONE_BAD},
    [MINE_NOTE_WRONG_FLAG] = {PHRASE("Wrong flags"), "×", COLOR_WARNING, TONE_WARNING},
};

typedef struct Pen {
    const GridView *grid;

    const MinePosition *position;
    Ui *ui;
} Pen;

typedef void Mark(const Pen *pen, Cell cell);

static void mark_all(const Pen *pen, const MineCells *cells, Mark *mark) {
    for (size_t i = 0; i < cells->count; i++) {
        mark(pen, cells->items[i]);
    }
}

static void fill(const Pen *pen, Cell cell, ColorRole color) {
    grid_draw_tile(pen->grid, pen->ui, to_grid_cell(cell), ui_color(pen->ui, color));
}

static void ring(const Pen *pen, Cell cell, ColorRole color) {
    grid_draw_ring(pen->grid, pen->ui, box_of_cell(cell.x, cell.y), ui_color(pen->ui, color));
}

static bool is_flagged(const Pen *pen, Cell cell) {
    return mine_position_at(pen->position, cell) == MINE_TILE_FLAGGED;
}

static void disc(const Pen *pen, Rect place, const Icon *icon, ColorRole color) {
    const float margin = place.width * 0.12F;
    canvas_round(&pen->ui->canvas, place, place.width / 2, ui_color(pen->ui, color));
    ui_icon(pen->ui, rect_inset(place, margin, margin), icon, ui_color(pen->ui, COLOR_WINDOW));
}

/* An icon on a disc, which leaves the tile's own shading to be seen around it. */
static void token(const Pen *pen, Cell cell, const Icon *icon, ColorRole color) {
    const Rect tile = grid_tile_rect(pen->grid, to_grid_cell(cell));
    const float side = tile.width * (tile.width < 24 ? 0.86F : 0.72F);
    disc(pen, rect_centred(tile, side, side), icon, color);
}

static void mark_number(const Pen *pen, Cell cell) {
    const char digit[] = {(char)('0' + mine_position_at(pen->position, cell)), '\0'};
    fill(pen, cell, COLOR_ACCENT);
    ring(pen, cell, COLOR_ACCENT_TEXT);
    grid_draw_label(pen->grid, pen->ui, to_grid_cell(cell), digit, ui_color(pen->ui, COLOR_ON_ACCENT));
}

static void mark_shaded(const Pen *pen, Cell cell) {
    fill(pen, cell, COLOR_WARNING_SOFT);
    mines_draw_stripes(pen->ui, grid_tile_rect(pen->grid, to_grid_cell(cell)),
                       color_faded(ui_color(pen->ui, COLOR_WARNING), 0.55F));
    ring(pen, cell, COLOR_WARNING);
    if (is_flagged(pen, cell)) {
        grid_draw_icon(pen->grid, pen->ui, to_grid_cell(cell), &MINES_ICON_FLAG,
                       ui_color(pen->ui, COLOR_TEXT));
    }
}

/* Clears the odds' figure, or the flag, from under a token. */
static void mark_plain(const Pen *pen, Cell cell) {
    fill(pen, cell, COLOR_TILE_RAISED);
}

static void mark_safe(const Pen *pen, Cell cell) {
    token(pen, cell, &ICON_CHECK, COLOR_GOOD);
}

static void mark_mine(const Pen *pen, Cell cell) {
    token(pen, cell, &MINES_ICON_MINE, COLOR_BAD);
}

void mines_draw_crossed_flag(const GridView *grid, Ui *ui, Cell cell) {
    const Color ink = ui_color(ui, COLOR_WARNING);
    grid_draw_icon(grid, ui, to_grid_cell(cell), &MINES_ICON_FLAG, color_faded(ink, 0.35F));
    grid_draw_icon(grid, ui, to_grid_cell(cell), &ICON_CLOSE, ink);
}

/* What earlier steps proved is drawn quietly, so that the present one stands out. */
static void mark_known(const Pen *pen, Cell cell) {
    if (!is_flagged(pen, cell)) {
        mark_plain(pen, cell);
        grid_draw_icon(pen->grid, pen->ui, to_grid_cell(cell), &MINES_ICON_MINE,
                       ui_color(pen->ui, COLOR_TEXT_DIM));
    }
}

static void mark_cleared(const Pen *pen, Cell cell) {
    mark_plain(pen, cell);
    grid_draw_icon(pen->grid, pen->ui, to_grid_cell(cell), &ICON_CHECK, ui_color(pen->ui, COLOR_TEXT_DIM));
}

/* On a corner, where it leaves a group's letter to be read. */
static void corner_token(const Pen *pen, Cell cell, const Icon *icon, ColorRole color) {
    const Rect tile = grid_tile_rect(pen->grid, to_grid_cell(cell));
    const float side = CLAMP(tile.width * 0.42F, 11, 24);
    disc(pen, (Rect){rect_right(tile) - side * 0.75F, tile.y - side * 0.25F, side, side}, icon, color);
}

static void mark_safe_group(const Pen *pen, Cell cell) {
    corner_token(pen, cell, &ICON_CHECK, COLOR_GOOD);
}

static void mark_mined_group(const Pen *pen, Cell cell) {
    corner_token(pen, cell, &MINES_ICON_MINE, COLOR_BAD);
}

static void outline(const Pen *pen, Cell cell, ColorRole color) {
    const Rect tile = grid_tile_rect(pen->grid, to_grid_cell(cell));
    canvas_outline(&pen->ui->canvas, rect_inset(tile, -2, -2), grid_tile_radius(pen->grid) + 2, 3,
                   ui_color(pen->ui, color));
}

static void badge(const Pen *pen, Cell cell, const char *label, ColorRole color) {
    const Rect tile = grid_tile_rect(pen->grid, to_grid_cell(cell));
    const float side = CLAMP(tile.width * 0.42F, 12, 22);
    const float overhang = side - fminf(tile.width * 0.3F, side * 0.75F); /* it must not hide the digit */
    ui_badge(pen->ui, (Rect){tile.x - overhang, tile.y - overhang, side, side}, label, color);
}

static void draw_step(const Pen *pen, const MineStep *step) {
    const bool has_groups = step->group_count > 0;
    mark_all(pen, &step->known, mark_known);
    mark_all(pen, &step->cleared, mark_cleared);
    mark_all(pen, &step->safe, mark_plain);
    mark_all(pen, &step->mines, mark_plain);
    mark_all(pen, &step->numbers, mark_number);
    mark_all(pen, &step->shaded, mark_shaded);
    for (size_t group = 0; group < step->group_count; group++) {
        for (size_t i = 0; i < step->groups[group].count; i++) {
            mines_draw_group_tile(pen->grid, pen->ui, to_grid_cell(step->groups[group].items[i]), group);
        }
    }
    mark_all(pen, &step->safe, has_groups ? mark_safe_group : mark_safe);
    mark_all(pen, &step->mines, has_groups ? mark_mined_group : mark_mine);
    for (size_t i = 0; i < step->sentence_count; i++) {
        if (step->sentences[i].is_broken && step->sentences[i].has_number) {
            outline(pen, step->sentences[i].number, COLOR_BAD);
            corner_token(pen, step->sentences[i].number, &ICON_CLOSE, COLOR_BAD);
        }
    }
}

/* A few plain steps can share the board. More, or any with groups, would bury one another. */
static bool is_short(const MineHint *hint) {
    enum { MOST_NUMBERS = 6 };
    size_t numbers = 0;
    for (size_t i = 0; i < hint->step_count; i++) {
        numbers += hint->steps[i].group_count > 0 ? MOST_NUMBERS + 1 : hint->steps[i].numbers.count;
    }
    return hint->step_count > 1 && numbers <= MOST_NUMBERS;
}

static void mark_number_lightly(const Pen *pen, Cell cell) {
    ring(pen, cell, COLOR_ACCENT_TEXT);
}

static void draw_short_proof(const Pen *pen, const MineHint *hint, size_t shown) {
    for (const MineStep *step = hint->steps; step < hint->steps + hint->step_count; step++) {
        mark_all(pen, &step->numbers, mark_number_lightly);
        mark_all(pen, &step->safe, mark_plain);
        mark_all(pen, &step->mines, mark_plain);
    }
    draw_step(pen, &hint->steps[shown]);
    for (size_t i = 0; i < hint->step_count; i++) {
        const MineStep *step = &hint->steps[i];
        mark_all(pen, &step->safe, mark_safe);
        mark_all(pen, &step->mines, mark_mine);
        for (size_t k = 0; k < step->numbers.count; k++) {
            badge(pen, step->numbers.items[k], SAY(pen->ui, "{0}", i + 1), COLOR_TEXT);
        }
    }
}

/* Unless it is short, one step at a time, and the cells that the proof ends on. */
static void draw_proof(const Pen *pen, const Hints *hints, const MineHint *hint) {
    const MineStep *last = &hint->steps[hint->step_count - 1];
    mark_all(pen, &last->safe, mark_plain);
    mark_all(pen, &last->safe, mark_safe);
    if (is_short(hint) && !hints->display.step_chosen) {
        draw_short_proof(pen, hint, hints_step(hints));
    } else {
        draw_step(pen, &hint->steps[hints_step(hints)]);
    }
    if (hint->kind == MINE_HINT_WRONG_FLAG && hint->steps[hints_step(hints)].group_count == 0) {
        fill(pen, hint->cell, COLOR_WARNING_SOFT);
        ring(pen, hint->cell, COLOR_WARNING);
        mines_draw_crossed_flag(pen->grid, pen->ui, hint->cell);
    }
    if (hints->display.points_at_number) {
        outline(pen, hints->display.pointed_number, COLOR_TEXT);
    }
}

static void draw_guess(const Pen *pen, Cell cell) {
    fill(pen, cell, COLOR_WARNING_SOFT);
    ring(pen, cell, COLOR_WARNING);
    if (is_flagged(pen, cell)) {
        grid_draw_icon(pen->grid, pen->ui, to_grid_cell(cell), &MINES_ICON_FLAG,
                       ui_color(pen->ui, COLOR_BAD));
        badge(pen, cell, "?", COLOR_WARNING);
    } else {
        grid_draw_label(pen->grid, pen->ui, to_grid_cell(cell), "?", ui_color(pen->ui, COLOR_WARNING));
    }
}

static void draw_hint(const Pen *pen, const Hints *hints, const MineHint *hint) {
    if (hint->step_count > 0 && hints->display.stage == HINT_WHERE) {
        const bool counts = hint->steps[hint->step_count - 1].kind == MINE_STEP_MINE_COUNT;
        for (size_t i = counts ? hint->step_count - 1 : 0; i < hint->step_count; i++) {
            mark_all(pen, &hint->steps[i].numbers, mark_number);
        }
        if (hint->kind == MINE_HINT_WRONG_FLAG) {
            ring(pen, hint->cell, COLOR_WARNING);
        }
    } else if (hint->step_count > 0) {
        draw_proof(pen, hints, hint);
    } else if (hint->kind == MINE_HINT_GUESS) {
        draw_guess(pen, hint->cell);
        if (hint->has_safer) {
            outline(pen, hint->safer, COLOR_GOOD);
        }
    } else if (hint->kind == MINE_HINT_SAFE) {
        mark_plain(pen, hint->cell);
        mark_safe(pen, hint->cell);
    }
}

static void draw_note(const Pen *pen, const MineNote *note) {
    if (mine_note_is_notable(note)) {
        badge(pen, note->cell, MINES_NOTE_LOOKS[note->kind].sign, MINES_NOTE_LOOKS[note->kind].color);
    }
}

static void draw_reviewed_move(const Pen *pen, const MineNote *note) {
    outline(pen, note->cell, COLOR_TEXT);
    if (note->has_better) {
        outline(pen, note->better, COLOR_GOOD);
    }
    draw_note(pen, note);
}

static Point point_of(const Pen *pen, PointerPlace place) {
    const Cell cell = {(int32_t)floor_divide(place.x, POINTER_UNITS),
                       (int32_t)floor_divide(place.y, POINTER_UNITS)};
    const Point centre = rect_centre(grid_tile_rect(pen->grid, to_grid_cell(cell)));
    const PointerPlace middle = pointer_on_cell(cell, 0);
    const float unit = grid_cell_size(pen->grid) / POINTER_UNITS;
    return (Point){centre.x + (float)(place.x - middle.x) * unit,
                   centre.y + (float)(place.y - middle.y) * unit};
}

/* Where the pointer is, and a fading tail of where it has been. */
static void draw_pointer_path(const Pen *pen, const MineGame *game, int64_t milliseconds) {
    enum { PIECES = 60, PIECE_MILLISECONDS = 25 };
    Canvas *canvas = &pen->ui->canvas;
    const Color color = ui_color(pen->ui, COLOR_TEXT);
    const Point head = point_of(pen, mine_game_pointer_at(game, milliseconds));
    Point later = head;
    for (int64_t piece = 1; piece <= PIECES; piece++) {
        const Point earlier =
            point_of(pen, mine_game_pointer_at(game, milliseconds - piece * PIECE_MILLISECONDS));
        if (earlier.x != later.x || earlier.y != later.y) {
            canvas_line(canvas, earlier, later, 2, color_faded(color, 0.8F * (1 - (float)piece / PIECES)));
        }
        later = earlier;
    }
    canvas_round(canvas, (Rect){head.x - 6, head.y - 6, 12, 12}, 6, ui_color(pen->ui, COLOR_STAGE));
    canvas_round(canvas, (Rect){head.x - 4, head.y - 4, 8, 8}, 4, color);
}

void mines_draw_marks(const BoardView *view, const Hints *hints, Ui *ui) {
    const MineSession *session = hints->session;
    const Pen pen = {&view->grid, mine_session_shown_position(session), ui};
    const MineAnalysis *analysis = advisor_analysis(&hints->advisor);
    const MineHint *hint = hints_shown(hints);
    const MineNote *note = mine_session_reviewed_note(session);
    for (size_t i = 0; analysis && i < analysis->conflict.count; i++) {
        ring(&pen, analysis->conflict.items[i], COLOR_BAD);
    }
    if (hint) {
        draw_hint(&pen, hints, hint);
    }
    if (note && !session->playback.runs && hints->display.stage != HINT_FLAG) {
        draw_reviewed_move(&pen, note);
    }
    if (note && (session->playback.runs || session->replay.path.count > 0)) {
        draw_pointer_path(&pen, &session->replay, session->playback.milliseconds);
    }
    for (size_t i = 0; !note && i < session->review.count; i++) {
        draw_note(&pen, &session->review.notes[i]);
    }
}
