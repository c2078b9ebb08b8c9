/* Each part of a proof has a shape as well as a colour: a ring for a marked number, stripes for a shaded
 * cell, a tick for a safe one and a mine for a mine. */
#include "app/mines/view/marks.h"

#include "app/mines/view/icons.h"
#include "app/mines/view/words.h"

#include <math.h>

const NoteLook MINES_NOTE_LOOKS[MINE_NOTE_KIND_COUNT] = {
    [MINE_NOTE_FORCED_GUESS] = {PHRASE("Forced guesses"), "?", COLOR_ACCENT_TEXT, TONE_ACCENT},
    [MINE_NOTE_NEEDLESS_GUESS] = {PHRASE("Needless guesses"), "!", COLOR_WARNING, TONE_WARNING},
    [MINE_NOTE_KNOWN_MINE] = {PHRASE("Provable mines opened"), "!!", COLOR_BAD, TONE_BAD},
    [MINE_NOTE_WRONG_FLAG] = {PHRASE("Wrong flags"), "×", COLOR_WARNING, TONE_WARNING},
};

typedef struct Pen {
    const GridView *grid;
    bool is_tiny;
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

/* An icon on a disc, which leaves the tile's own shading to be seen around it. */
static void token(const Pen *pen, Cell cell, const Icon *icon, ColorRole color) {
    const Rect tile = grid_tile_rect(pen->grid, to_grid_cell(cell));
    const float side = tile.width * (tile.width < 24 ? 0.86F : 0.72F);
    const Rect disc = rect_centred(tile, side, side);
    canvas_round(&pen->ui->canvas, disc, side / 2, ui_color(pen->ui, color));
    ui_icon(pen->ui, rect_inset(disc, side * 0.12F, side * 0.12F), icon, ui_color(pen->ui, COLOR_WINDOW));
}

static void mark_number(const Pen *pen, Cell cell) {
    const char digit[] = {(char)('0' + mine_position_at(pen->position, cell)), '\0'};
    fill(pen, cell, COLOR_ACCENT);
    ring(pen, cell, COLOR_ACCENT_TEXT);
    grid_draw_label(pen->grid, pen->ui, to_grid_cell(cell), digit, ui_color(pen->ui, COLOR_ON_ACCENT));
}

static void mark_number_lightly(const Pen *pen, Cell cell) {
    ring(pen, cell, COLOR_ACCENT_TEXT);
}

static void mark_shaded(const Pen *pen, Cell cell) {
    Canvas *canvas = &pen->ui->canvas;
    const Rect tile = grid_tile_rect(pen->grid, to_grid_cell(cell));
    fill(pen, cell, COLOR_WARNING_SOFT);
    const Rect outer_clip = canvas_narrow(canvas, rect_inset(tile, 1.5F, 1.5F));
    for (int32_t stripe = -3; stripe <= 3; stripe++) {
        const float shift = tile.width * (float)stripe / 4;
        canvas_line(canvas, (Point){tile.x + shift, rect_bottom(tile)},
                    (Point){rect_right(tile) + shift, tile.y}, fmaxf(tile.width / 20, 1),
                    color_faded(ui_color(pen->ui, COLOR_WARNING), 0.55F));
    }
    canvas->clip = outer_clip;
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

static void mark_known(const Pen *pen, Cell cell) {
    if (is_flagged(pen, cell)) {
        ring(pen, cell, COLOR_BAD);
    } else {
        mark_plain(pen, cell);
        mark_mine(pen, cell);
    }
}

static void badge(const Pen *pen, Cell cell, const char *label, ColorRole color) {
    const Rect tile = grid_tile_rect(pen->grid, to_grid_cell(cell));
    const float side = CLAMP(tile.width * 0.42F, 12, 22);
    const float overhang = side - fminf(tile.width * 0.3F, side * 0.75F); /* it must not hide the digit */
    ui_badge(pen->ui, (Rect){tile.x - overhang, tile.y - overhang, side, side}, label, color);
}

/* Steps are lettered, so that they cannot be taken for the board's numbers. */
static void letter_steps(const Pen *pen, const MineHint *hint, size_t count) {
    if (hint->step_count == 1 || pen->is_tiny) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        const MineStep *step = &hint->steps[i];
        for (size_t k = 0; k < step->numbers.count; k++) {
            badge(pen, step->numbers.items[k], mines_say_step(pen->ui, i), COLOR_TEXT);
        }
    }
}

/* Once the user picks a step, the later ones are left out, but for the cells that the proof ends on. */
static void draw_proof(const Pen *pen, const Hints *hints, const MineHint *hint) {
    const MineStep *shown = &hint->steps[hints_step(hints)];
    const MineStep *last = &hint->steps[hint->step_count - 1];
    const MineStep *end = (hints->display.step_chosen ? shown : last) + 1;
    mark_all(pen, &last->safe, mark_plain);
    for (const MineStep *step = hint->steps; step < end; step++) {
        mark_all(pen, &step->numbers, mark_number_lightly);
        mark_all(pen, &step->known, mark_known);
        mark_all(pen, &step->safe, mark_plain);
        mark_all(pen, &step->mines, mark_plain);
    }
    mark_all(pen, &shown->numbers, mark_number);
    mark_all(pen, &shown->shaded, mark_shaded);
    for (const MineStep *step = hint->steps; step < end; step++) {
        mark_all(pen, &step->safe, mark_safe);
        mark_all(pen, &step->mines, mark_mine);
    }
    if (end <= last) {
        mark_all(pen, &last->safe, mark_safe);
    }
    if (hint->kind == MINE_HINT_WRONG_FLAG) {
        fill(pen, hint->cell, COLOR_WARNING_SOFT);
        ring(pen, hint->cell, COLOR_WARNING);
        mines_draw_crossed_flag(pen->grid, pen->ui, hint->cell);
    }
    letter_steps(pen, hint, (size_t)(end - hint->steps));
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
        for (size_t i = 0; i < hint->step_count; i++) {
            mark_all(pen, &hint->steps[i].numbers, mark_number);
        }
        if (hint->kind == MINE_HINT_WRONG_FLAG) {
            ring(pen, hint->cell, COLOR_WARNING);
        }
    } else if (hint->step_count > 0) {
        draw_proof(pen, hints, hint);
    } else if (hint->kind == MINE_HINT_GUESS) {
        draw_guess(pen, hint->cell);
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
    const Rect tile = grid_tile_rect(pen->grid, to_grid_cell(note->cell));
    canvas_outline(&pen->ui->canvas, rect_inset(tile, -2, -2), grid_tile_radius(pen->grid) + 2, 3,
                   ui_color(pen->ui, COLOR_TEXT));
    draw_note(pen, note);
}

void mines_draw_marks(const BoardView *view, const Hints *hints, Ui *ui) {
    const MineSession *session = hints->session;
    const Pen pen = {&view->grid, board_view_is_tiny(view), mine_session_shown_position(session), ui};
    const MineAnalysis *analysis = advisor_analysis(&hints->advisor);
    const MineHint *hint = hints_shown(hints);
    const MineNote *note = mine_session_reviewed_note(session);
    for (size_t i = 0; analysis && i < analysis->conflict.count; i++) {
        ring(&pen, analysis->conflict.items[i], COLOR_BAD);
    }
    if (hint) {
        draw_hint(&pen, hints, hint);
    }
    if (note) {
        draw_reviewed_move(&pen, note);
    }
    for (size_t i = 0; !note && i < session->review.count; i++) {
        draw_note(&pen, &session->review.notes[i]);
    }
}
